// Draws a form as a SurveyJS questionnaire.

export const styles = ["/lib/survey-core/survey-core.fontless.min.css"];
export const scripts = ["/lib/survey-core/survey.core.min.js", "/lib/survey-js-ui/survey-js-ui.min.js"];

export const notice = (text, bad) =>
  `<p style="padding:16px;font:600 18px 'Open Sans',sans-serif;color:${bad ? "#e50a3e" : "#19b394"}">${text}</p>`;

const KINDS = {
  area: { type: "comment", rows: 3 },
  select: { type: "dropdown", searchEnabled: false },
  search: { type: "dropdown" },
  multi: { type: "tagbox" },
  radio: { type: "radiogroup", colCount: 0 },
  ticks: { type: "checkbox", colCount: 2 },
  switch: { type: "boolean" },
  checkbox: { type: "boolean", renderAs: "checkbox", useTitleAsLabel: true },
};

function question({ name, kind, caption, hint, options, value, beside, placeholder, parts }) {
  const common = { name, title: caption, description: hint, startWithNewLine: !beside, minWidth: "200px" };
  if (parts) {
    const items = parts.map((part) => ({ name: part.name, title: part.label, maxLength: part.length }));
    return { ...common, type: "multipletext", colCount: items.length, items };
  }
  const own = KINDS[kind] ?? { type: "text", inputType: kind };
  return { ...common, ...own, choices: options, defaultValue: value, placeholder };
}

export function render({ brand, title, intro, fields, sections, button, dialog }, { send }) {
  const panels = sections.map(({ title, rows }) => ({ type: "panel", title, elements: rows.flat().map(question) }));
  const survey = new Survey.Model({
    title,
    description: intro ?? brand,
    elements: panels,
    completeText: button,
    textUpdateMode: "onTyping",
    fitToContainer: Boolean(dialog),
  });
  survey.onCompleting.add((_, options) => {
    options.allow = false;
    send();
  });
  const pane = dialog ? "width:760px;height:600px;margin:60px auto;box-shadow:0 2px 16px #0006" : "";
  document.body.style.cssText = "margin:0;--font-family:Open Sans,sans-serif";
  document.body.innerHTML = `<div id="problem"></div><div id="survey" style="${pane}"></div>`;
  survey.render(document.querySelector("#survey"));

  function holder({ name }) {
    const whole = fields.find(({ parts }) => parts?.some((part) => part.name === name));
    return whole ? survey.getQuestionByName(whole.name).getItemByName(name) : survey.getQuestionByName(name);
  }
  return {
    read(field) {
      const { value } = holder(field);
      return Array.isArray(value) ? [...value] : value;
    },
    write(field, value) {
      holder(field).value = value;
    },
    offer(field, choices) {
      Object.assign(holder(field), { choices, value: undefined });
    },
  };
}
