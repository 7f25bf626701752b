// HomeBank as a program to teach: its tasks, a stand-in for the person who shows them, and a judge that reads its file.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@gui-agent/common";
import { ChangeFilter, copyFrame, type Screen } from "@gui-agent/desktop";
import { type Desk, until } from "../../packages/capture/test/desk.js";

export const INSTRUCTION = "Add an expense to the Current account and save the file";

const EMPTY_BOOKS = `<?xml version="1.0"?>
<homebank v="1.4" d="050602">
<properties title="Household" curr="1" auto_smode="1" auto_weekday="1"/>
<cur key="1" flags="0" iso="EUR" name="Euro" symb="€" syprf="0" dchar="." gchar="," frac="2" rate="0" mdate="0"/>
<account key="1" pos="1" type="1" curr="1" name="Current" initial="0" minimum="0" maximum="0"/>
</homebank>
`;

/** In the order of the list, with the number that HomeBank stores for each. */
const PAYMENTS = {
  "Credit card": 1,
  Check: 2,
  Cash: 3,
  "Bank Transfer": 4,
  "Debit card": 6,
  "Standing order": 7,
  "Electronic payment": 8,
  Deposit: 9,
};
/** Places in the main window, and in the dialog. */
const MAIN = { account: [100, 139], add: [556, 48], file: [19, 14], save: [48, 123] };
const DIALOG = {
  amount: [140, 129],
  payment: [170, 227],
  payee: [170, 319],
  memo: [200, 451],
  add: [296, 543],
  close: [59, 543],
};
const OPTIONS = { x: 140, first: 261, step: 31 };

/** In tenths of a second. All of them together stay under the 4 s that would end a segment. */
const LOOKS = { answer: 6, still: 7, most: 24 };

/** The demonstrations and the trials share no payee and no memo. */
const WORDS = {
  shown: {
    payees:
      "Alder Bakery|Birch Motors|Cedar Cafe|Elm Pharmacy|Hazel|Larch Books|Maple Market|Oakley|Pine Cinema|Rowan Gym",
    memos: "bread|new tyres|coffee with Sam|plasters|haircut|two novels|weekly shop|rent|tickets|membership",
  },
  unseen: {
    payees:
      "Otter Garage|Heron Foods|Lynx Telecom|Bison|Gecko Travel|Ibis Hotel|Koala Toys|Marten & Co|Newt|Osprey Rail",
    memos: "oil change|groceries|phone bill|boots|summer trip|one night|birthday present|repairs|paint|season pass",
  },
};

export type Expense = { amount: string; payment_method: keyof typeof PAYMENTS; payee: string; note: string };
export type HomeBank = { file: string; window: string; stop(): Promise<unknown> };

export function expensesFor(words: keyof typeof WORDS, count: number): Expense[] {
  const r = new Random(words === "shown" ? 1 : 2);
  const [payees, memos] = [WORDS[words].payees, WORDS[words].memos].map((list) => r.shuffle(list.split("|")));
  // The last two ways to pay are never shown.
  const methods = (Object.keys(PAYMENTS) as Expense["payment_method"][]).slice(0, words === "shown" ? -2 : undefined);
  return Array.from({ length: count }, (_, index) => ({
    amount: (10 ** r.between(0.3, 2.9)).toFixed(2),
    payment_method: methods[index % methods.length],
    payee: payees[index % payees.length],
    note: memos[(index + Math.floor(index / memos.length)) % memos.length],
  }));
}

/** With no network, since a policy may click anything. Its window lands somewhere else each time. */
export async function openHomeBank(desk: Desk, r: Random): Promise<HomeBank> {
  const folder = mkdtempSync(join(desk.home, "books-"));
  const file = join(folder, "books.xhb");
  writeFileSync(file, EMPTY_BOOKS);
  const program = ["--map-current-user", "--net", "homebank", file];
  const { stop } = desk.start("unshare", program, { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder });
  const window = await desk.front("--name", "Household - HomeBank");
  await sleep(1500);
  await desk.xdotool("windowmove", window, r.int(0, 120), r.int(30, 150), "mousemove", 2, 2);
  await sleep(1500);
  return { file, window, stop: () => stop("SIGKILL") };
}

/** As a person does, it waits for the screen to answer and hold still. */
async function settled(screen: Screen, act: () => Promise<unknown>): Promise<void> {
  const filter = new ChangeFilter();
  let before = copyFrame(await screen.grab());
  await act();
  for (let looks = 0, still = -LOOKS.answer; still < LOOKS.still && looks < LOOKS.most; looks++) {
    await sleep(100);
    const now = copyFrame(await screen.grab());
    still = filter.see(before, now).length > 0 ? 0 : still + 1;
    before = now;
  }
}

export async function demonstrate(
  desk: Desk,
  screen: Screen,
  { window, file }: HomeBank,
  expense: Expense,
  r: Random,
): Promise<void> {
  const xdotool = (...args: (string | number)[]) => settled(screen, () => desk.xdotool(...args));
  const click = (inside: string, [x, y]: number[]) =>
    xdotool("mousemove", "--window", inside, x + r.int(-8, 8), y + r.int(-3, 3), "click", 1);
  await click(window, MAIN.account);
  await click(window, MAIN.add);
  const dialog = await desk.front("--name", "Add transaction");
  await sleep(500);
  async function enter(place: number[], value: string): Promise<void> {
    await click(dialog, place);
    await xdotool("key", "ctrl+a", "type", "--delay", 90, value);
  }
  await enter(DIALOG.amount, expense.amount);
  await click(dialog, DIALOG.payment);
  await click(dialog, [
    OPTIONS.x,
    OPTIONS.first + OPTIONS.step * Object.keys(PAYMENTS).indexOf(expense.payment_method),
  ]);
  await enter(DIALOG.payee, expense.payee);
  await enter(DIALOG.memo, expense.note);
  for (const button of [DIALOG.add, DIALOG.close]) await click(dialog, button);
  for (const item of [MAIN.file, MAIN.save]) await click(window, item);
  await until("HomeBank to save", () => readFileSync(file, "utf8") !== EMPTY_BOOKS, 10_000);
}

function elementsOf(xml: string, tag: string): Record<string, string>[] {
  return Array.from(xml.matchAll(new RegExp(`<${tag} .*>`, "g")), ([element]) =>
    Object.fromEntries(
      Array.from(element.matchAll(/(\w+)="(.*?)"/g), ([, key, value]) => [key, value.replaceAll("&amp;", "&")]),
    ),
  );
}

/** Right is a saved file with one transaction, which has the values asked for and no others. */
export function faultsIn({ file }: HomeBank, expense: Expense): string[] {
  const xml = readFileSync(file, "utf8");
  const entries = elementsOf(xml, "ope");
  if (entries.length !== 1) return [`${entries.length} transactions saved`];
  const [{ amount, paymode, payee, wording, info, category, tags, st }] = entries;
  const checks = {
    amount: Math.abs(Number(amount) + Number(expense.amount)) < 0.001,
    payment: Number(paymode) === PAYMENTS[expense.payment_method],
    payee: elementsOf(xml, "pay").find(({ key }) => key === payee)?.name === expense.payee,
    memo: wording === expense.note,
    "other fields": !info && !category && !tags && !st,
  };
  return Object.entries(checks).flatMap(([name, right]) => (right ? [] : name));
}
