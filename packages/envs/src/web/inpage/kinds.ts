// Runs in the page: marks what its elements look like, as generated pages do, so that one lister describes both.

export function markKinds(): void {
  const KINDS = {
    tab: "[role=tab],.nav-tabs a",
    icon: "[type=range],[type=color],[type=image],button:empty",
    close: "button.close,.btn-close",
    button: "[type=submit],[type=reset],[type=button],a.btn,a.button,a.ui-btn",
    section: "summary",
    link: "a[href]",
  };
  for (const [kind, selector] of Object.entries(KINDS)) {
    for (const element of document.querySelectorAll<HTMLElement>(selector)) element.dataset.k ??= kind;
  }
}

/** The browser draws text in these that no label describes, so a screenshot of one would teach the finder to miss text. */
export const UNDESCRIBED = "[type=file],[type=month],[type=week],[type=datetime-local],iframe";
