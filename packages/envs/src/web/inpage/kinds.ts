// Runs in the page: marks what its elements look like, as generated pages do, so that one lister describes both.

export function markKinds(): void {
  const KINDS = {
    tab: "[role=tab],.nav-tabs a",
    icon: "[type=range],[type=color],[type=image]",
    close: "button.close,.btn-close",
    select: "[role=combobox]:not(input,:has(input)),.bootstrap-select > button,.select2-choice",
    button: "[type=submit],[type=reset],[type=button],.btn:not(:has(select,input)),a.button,a.ui-btn",
    section: "summary",
    link: "a[href]",
  };
  const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);
  for (const button of all("button:not(.close,.btn-close),a.btn"))
    if (!button.textContent?.trim()) button.dataset.k ??= "icon";
  for (const [kind, selector] of Object.entries(KINDS)) {
    for (const element of all(selector)) element.dataset.k ??= kind;
  }
  for (const tab of all("[data-k=tab]:is(.active,.active > *,[aria-selected=true])")) tab.classList.add("on");
  for (const error of all(".text-danger,.alert-danger,.invalid-feedback,.has-error .help-block"))
    error.classList.add("alarm");
}

/** The browser draws text in these that no label describes, so a screenshot of one would teach the finder to miss text. */
export const UNDESCRIBED = "[type=file],[type=month],[type=week],[type=datetime-local],iframe";
