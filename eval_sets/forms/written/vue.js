// What the libraries for Vue have in common: one reactive model, which is what the judge reads.

export function vueModel(fields) {
  const all = fields.flatMap((field) => field.parts ?? field);
  const values = Vue.reactive(Object.fromEntries(all.map(({ name, value }) => [name, value])));
  const options = Vue.reactive(Object.fromEntries(all.map((field) => [field.name, field.options])));
  const write = ({ name }, value) => {
    values[name] = value;
  };
  return {
    options,
    /** The properties that tie a component to a field. */
    bound: (field) => ({ modelValue: values[field.name], "onUpdate:modelValue": (value) => write(field, value) }),
    /** Keeps the options that hold what was typed. */
    narrow(field, typed) {
      options[field.name] = field.options.filter((one) => one.toLowerCase().includes(typed.toLowerCase()));
    },
    view: {
      read: ({ name }) => values[name],
      write,
      offer(field, offered) {
        options[field.name] = offered;
        write(field, "");
      },
    },
  };
}
