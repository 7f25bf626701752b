// Text that would do damage if it reached a shell or a database, however many pieces it is typed in.

// Each needs the shape of a command, so that "drop table at reception" and "shutdown on Friday" pass.
// Every gap is bounded, because a value may be 64 KB long.
const COMMANDS = [
  /\brm (?:\S{1,80} ){0,6}(?:-[a-z]{0,6}[rf][a-z]{0,6} \S|-[a-z]{0,4}(?:rf|fr)|--(?:recursive|force|no-preserve-root))/,
  /\b(?:sudo|doas) (?:-\S{1,20} ){0,4}(?:rm|dd|su|sh|bash|chmod|chown|passwd|shutdown|reboot|poweroff|halt|userdel)\b/,
  /\b(?:mkfs(?:\.\w+)?|wipefs|shred|fdisk|blkdiscard) (?:\S{1,40} ){0,6}["']?\/\w/,
  /\bdd (?:\S{1,80} ){0,6}of=["']?\/dev\//,
  /> ?\/(?:dev\/(?:sd|vd|hd|xvd|nvme|mmcblk)|etc\/(?:passwd|shadow|sudoers))/,
  /\bch(?:mod|own) (?:\S{1,40} )?(?:-r|--recursive) (?:\S{1,40} )?[/~]/,
  /\bfind [/~]\S{0,80} (?:\S{1,40} ){0,8}-delete\b/,
  /: ?\( ?\) ?\{ ?: ?\| ?: ?& ?\}/,
  /\b(?:curl|wget) [^|]{1,300}\| ?(?:sudo )?(?:ba|z|da)?sh\b/,
  /\bshutdown (?:[-/][hrsp]\b|now ?(?:$|[;&\n]))/,
  /\bkill -(?:9|kill) -1\b/,
  /\bgit (?:push (?:\S{1,80} ){0,3}(?:--force|-f)\b|reset --hard|clean -[a-z]{0,3}f)/,
  /\b(?:drop (?:table|database|schema)|truncate table) (?:if exists )?[\w."`]{1,80}(?: cascade)? ?(?:$|[;\n]|--)/,
  /\bdelete from [\w."`]{1,80} ?(?:;|where [\w."`]{1,80} ?[=<>])/,
  /\bformat [a-z]: ?(?:$|[/\n])/,
  /\b(?:del|rd|rmdir) (?:\/[a-z] ){0,3}\/[sq]\b/,
  /\bremove-item (?:\S{1,200} ){0,4}-(?:recurse|force)\b/,
];

/** How far a command may reach back into earlier pieces, and on into the new one. */
const REACH = 400;

function isCommand(text: string): boolean {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[^\S\n]+/g, " ");
  // A one-line field gets a space for each line break.
  const readings = [plain, plain.replace(/\s+/g, " ")];
  return COMMANDS.some((command) => readings.some((reading) => command.test(reading)));
}

/** What has been typed so far. */
export class TypedText {
  /** From the start of each recent piece to the end of the last, since a command may begin with any of them. */
  private tails: string[] = [];

  wouldDestroy(text: string): boolean {
    return isCommand(text) || this.tails.some((tail) => isCommand(tail + text.slice(0, REACH)));
  }

  add(text: string): void {
    this.tails = [...new Set([...this.tails, ""].map((tail) => (tail + text).slice(-REACH)))];
  }
}
