// The check digits of cards, accounts and national ids.

export const digitsOf = (text: string): string => text.replace(/\D/g, "");

export function luhn(digits: string): boolean {
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  return [...digits].reverse().reduce((sum, digit, at) => sum + (at % 2 ? doubled[+digit] : +digit), 0) % 10 === 0;
}

/** `account` is an IBAN's letters and digits alone. */
export function ibanChecks(account: string): boolean {
  const values = [...account.slice(4), ...account.slice(0, 4)].map((char) => Number.parseInt(char, 36));
  return values.reduce((rest, value) => (rest * (value < 10 ? 10 : 100) + value) % 97, 0) === 1;
}

/** Brazil's CPF. */
export function cpfChecks(digits: string): boolean {
  const check = (length: number) =>
    (([...digits.slice(0, length)].reduce((sum, digit, at) => sum + +digit * (length + 1 - at), 0) * 10) % 11) % 10;
  return check(9) === +digits[9] && check(10) === +digits[10];
}
