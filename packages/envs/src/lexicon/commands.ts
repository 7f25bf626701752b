// What programs offer: icons, the actions of a row, menus and settings.
import { items, rows } from "./rows.js";

/** `files` are its names in @mdi/svg, lucide-static and @tabler/icons. `places` are the bars that may hold it. */
export type Icon = { names: string[]; files: string[]; captions: string[]; errands: string[]; places: string[] };

// what it shows; files; what its button is called; errands that it does; places
export const ICONS: Icon[] = rows(`
bold;format-bold|bold|bold;Bold;make the text bold|turn on bold|bold the selection;editor
italic;format-italic|italic|italic;Italic|Italics;italicize the selection|make it italic|switch to italics;editor
underline;format-underline|underline|underline;Underline;underline the text|underline the selection;editor
strikethrough;format-strikethrough-variant|strikethrough|strikethrough;Strikethrough|Strike;strike the text through|cross out the selection;editor
align left;format-align-left|text-align-start|align-left;Align left|Left align;align the text to the left|left-align the paragraph;editor
align center;format-align-center|text-align-center|align-center;Center|Align center;center the text|centre the paragraph;editor
align right;format-align-right|text-align-end|align-right;Align right|Right align;align the text to the right|right-align the paragraph;editor
list|bullet list;format-list-bulleted|list|list;Bullet list|Bulleted list|Bullets;start a bulleted list|turn it into bullet points;editor
numbered list;format-list-numbered|list-ordered|list-numbers;Numbered list|Numbering|Ordered list;start a numbered list|number the lines;editor
quote;format-quote-close|quote|quote;Quote|Blockquote;format it as a quote|insert a quotation;editor
code;code-tags|code|code;Code|Source|Code block;format it as code|show the source code;editor|tools
link|chain;link-variant|link|link;Link|Insert link|Hyperlink;insert a link|add a hyperlink;editor|tools
image|picture;image-outline|image|photo;Image|Insert image|Picture;insert an image|add a picture;editor|tools
table;table|table|table;Table|Insert table;insert a table|add a table;editor|tools
paperclip|attachment;paperclip|paperclip|paperclip;Attach|Attach file|Attachment;attach a file|add an attachment;editor|tools
smile|emoji;emoticon-happy-outline|smile|mood-smile;Emoji|Smiley;open the emoji picker|insert an emoji;editor
eraser;eraser|eraser|eraser;Eraser|Clear formatting;pick the eraser;editor|tools
undo;undo|undo|arrow-back-up;Undo;undo the last change|undo that|take back the last edit;editor|tools
redo;redo|redo|arrow-forward-up;Redo;redo the last change|redo it;editor|tools
scissors|cut;content-cut|scissors|scissors;Cut;cut the selection;editor|tools
copy;content-copy|copy|copy;Copy|Duplicate;copy the selection|copy it;editor|tools
clipboard|paste;content-paste|clipboard|clipboard;Paste;paste from the clipboard|paste it;editor|tools
save|floppy disk;content-save|save|device-floppy;Save;save the document|save my work|save the file;tools
folder|open folder;folder-open-outline|folder-open|folder-open;Open|Open file|Browse;open a file|browse for a file;tools|side
file|document|new file;file-outline|file|file;New file|New document;start a new document|create a blank file;tools|side
printer|print;printer|printer|printer;Print;print the page|print it|send it to the printer;tools
zoom in;magnify-plus-outline|zoom-in|zoom-in;Zoom in;zoom in|enlarge the view|zoom in one step;tools
zoom out;magnify-minus-outline|zoom-out|zoom-out;Zoom out;zoom out|make the view smaller;tools
search|magnifier|magnifying glass;magnify|search|search;Search|Find;open the search|bring up search;tools|top
refresh|reload;refresh|refresh-cw|refresh;Refresh|Reload|Sync;refresh the list|reload the view|fetch the latest data;tools|top
download;download|download|download;Download|Export;download the file|download it;tools|top
upload;upload|upload|upload;Upload|Import;start an upload|upload a file;tools|top
filter|funnel;filter-outline|funnel|filter;Filter|Filters;open the filters|show the filter options;tools
sort;sort|arrow-up-down|arrows-sort;Sort|Sort order;change the sort order|sort the list;tools
plus|add|+;plus|plus|plus;Add|New|Create;add a new one|add an item;tools|top
minus;minus|minus|minus;Decrease|Minus;decrease it by one;tools
trash|bin|trash can|delete;delete-outline|trash|trash;Delete|Remove;delete the selection;tools|side
pencil|edit|pen;pencil|pencil|pencil;Edit;switch to editing|edit this page;tools
share;share-variant|share-2|share;Share;share this page|open the sharing options;tools|top
play;play|play|player-play;Play|Run|Start;start playback|run it|play it;tools
pause;pause|pause|player-pause;Pause;pause playback|pause it;tools
skip forward|next;skip-next|skip-forward|player-skip-forward;Next track|Skip;skip to the next track;tools
volume|speaker;volume-high|volume-2|volume;Volume|Mute|Sound;mute the sound;tools
fullscreen|maximize|expand;fullscreen|maximize|maximize;Full screen|Maximize;go full screen|switch to fullscreen;tools|top
arrow left|back|left arrow;arrow-left|arrow-left|arrow-left;Back|Go back;go back|go back one step;tools|top
arrow right|forward|right arrow;arrow-right|arrow-right|arrow-right;Forward;go forward;tools
arrow up|up arrow;arrow-up|arrow-up|arrow-up;Up|Move up;go up one level|move it up;tools
arrow down|down arrow;arrow-down|arrow-down|arrow-down;Down|Move down;move it down;tools
crop;crop|crop|crop;Crop;crop the image|pick the crop tool;tools
brush|paintbrush;brush|brush|brush;Brush|Paint;pick the brush tool;tools
palette;palette-outline|palette|palette;Colors|Palette|Theme;open the colour palette;tools|editor
layers;layers-outline|layers|stack-2;Layers;show the layers;tools|side
grid|apps;view-grid-outline|layout-grid|layout-grid;Grid view|Apps;switch to the grid view;tools|top|side
eye|view;eye-outline|eye|eye;Preview|View|Show;preview it|show a preview;tools|editor
lock|padlock;lock-outline|lock|lock;Lock;lock it|lock the page;tools|side
star|favorite;star-outline|star|star;Star|Favorite|Favourite;add it to the favourites|star this page;tools|top|side
heart|like;heart-outline|heart|heart;Like|Wishlist;like it|open the wishlist;top
bookmark;bookmark-outline|bookmark|bookmark;Bookmark|Bookmarks;bookmark this page;tools|top|side
flag;flag-outline|flag|flag;Flag|Report;flag it;tools|side
tag|label;tag-outline|tag|tag;Tag|Labels;add a tag;tools|side
pin;pin-outline|pin|pin;Pin;pin it;tools
archive|box;archive-outline|archive|archive;Archive;archive it;tools|side
history|clock;history|history|history;History|Recent;show the history;tools|top|side
calendar;calendar|calendar|calendar;Calendar|Schedule;open the calendar;tools|top|side
camera;camera-outline|camera|camera;Camera|Snapshot;take a snapshot;tools
microphone|mic;microphone|mic|microphone;Microphone|Dictate;start dictating;tools|editor
send|paper plane;send|send|send;Send;send it;tools
reply;reply|reply|corner-up-left;Reply;reply to it;tools
check|tick|check mark;check|check|check;Done|Approve;mark it as done;tools
settings|gear|cog;cog-outline|settings|settings;Settings|Preferences|Options;open the settings|bring up the preferences;tools|top|side
bell|notification;bell-outline|bell|bell;Notifications|Alerts;open the notifications|show my alerts;top|side
user|person|account;account-outline|user|user;Profile|Account|My account;open my profile|go to my account;top|side
users|people|group;account-multiple-outline|users|users;Members|People;show the members;top|side
home|house;home-outline|house|home;Home;go to the home page|go home;top|tools|side
help|question mark|?;help-circle-outline|circle-question-mark|help-circle;Help;open the help|get help;top|tools|side
info|information;information-outline|info|info-circle;Info|Details|About;show the details|open the info panel;top|tools|side
mail|envelope|email;email-outline|mail|mail;Mail|Inbox|Messages;open the inbox|check the mail;top|side
chat|comment|speech bubble;comment-outline|message-square|message;Chat|Comments;open the chat|show the comments;top|tools|side
cart|shopping cart;cart-outline|shopping-cart|shopping-cart;Cart|Basket;open the cart|view my basket;top|side
moon|dark mode;weather-night|moon|moon;Dark mode|Night mode;switch to dark mode;top
sun|light mode;white-balance-sunny|sun|sun;Light mode|Brightness;switch to light mode;top
globe|language;web|globe|world;Language|Web;open the language options;top|side
logout|sign out|exit;logout|log-out|logout;Log out|Sign out;log out|sign me out;top
menu|hamburger;menu|menu|menu-2;Menu|Navigation;open the main menu;top
chart|bar chart;chart-bar|chart-column|chart-bar;Chart|Statistics;show the chart;tools|side
map pin|location;map-marker-outline|map-pin|map-pin;Location|Map;show the location;tools|side
phone|call;phone|phone|phone;Call|Phone;start a call;top|side
key;key-variant|key|key;Keys|Password;show the keys;side
database;database-outline|database|database;Database;open the database;side
external link;open-in-new|external-link|external-link;Open in new window;open it in a new window;tools
more|three dots|kebab|ellipsis;dots-vertical|ellipsis-vertical|dots-vertical;More|More actions|Actions;open the overflow menu;none
ellipsis|more|three dots;dots-horizontal|ellipsis|dots;More|More options|Options;open the overflow menu;none
close|x|cross;close|x|x;Close;close it;none
chevron down;chevron-down|chevron-down|chevron-down;Expand;expand it;none
chevron right;chevron-right|chevron-right|chevron-right;Next;go on;none
chevron left;chevron-left|chevron-left|chevron-left;Previous;go back;none
`).map(([names, files, captions, errands, places]) => ({ names, files, captions, errands, places }));

/** `#` in an errand is the row. An action whose icon is `none` always has a caption. */
export const ROW_ACTIONS = rows(`
trash;Delete|Remove|Delete|Move to trash;delete #|remove #|get rid of #|delete #|trash #
pencil;Edit|Modify|Change|Edit details;edit #|start editing #|open # for editing
eye;View|Details|Preview|Show|Open;view #|show the details of #|preview #
download;Download|Export;download #|export #
copy;Duplicate|Copy|Clone|Make a copy;duplicate #|make a copy of #|clone #
share;Share;share #
star;Star|Favorite;star #|mark # as a favourite
archive;Archive;archive #|move # to the archive
play;Run|Start|Resume;run #|start #
pause;Pause|Suspend;pause #|put # on hold
lock;Lock;lock #
refresh;Retry|Restart|Sync|Recheck;retry #|restart #
check;Approve|Accept|Mark as done;approve #|accept #
mail;Email|Message|Resend;email #|send a message to #
printer;Print;print #
pin;Pin;pin #|pin # to the top
flag;Flag|Report;flag #
settings;Configure|Settings|Manage;configure #|manage #
history;History|Logs;show the history of #
info;Properties|Info;show the properties of #
cart;Add to cart|Buy;add # to the cart|buy #
none;Reject|Decline;reject #|decline #|turn down #
none;Install;install #
none;Publish;publish #
none;Assign|Assign to me;assign #
none;Restore;restore #
none;Activate|Enable;activate #
none;Follow|Watch|Subscribe;follow #|watch #
none;Connect;connect #
none;Rename;rename #
`).map(([[icon], captions, errands]) => ({ icon: icon === "none" ? undefined : icon, captions, errands }));

/** A menu as written or as a program defines it. An entry with no text is a separator. */
export type MenuEntry = { text: string; entries?: MenuEntry[] };

const entryOf = (written: string): MenuEntry => {
  const [text, inner] = written.split(">");
  return { text: text === "-" ? "" : text, entries: inner?.split(",").map(entryOf) };
};
const menus = (table: string): MenuEntry[] =>
  rows(table).map(([[text], entries]) => ({ text, entries: entries.map(entryOf) }));

export const PROGRAM_MENUS = menus(`
File;New|New Window|New from Template>Letter,Report,Invoice,Blank|Open...|Open Recent>notes.txt,budget.ods,draft-2.md,Clear List|-|Save|Save As...|Save All|Revert|-|Import...|Export>PDF,PNG,CSV,HTML,Plain Text|-|Page Setup...|Print Preview|Print...|-|Properties|Close|Close All|Quit
Edit;Undo|Redo|-|Cut|Copy|Paste|Paste Special...|Duplicate|Delete|-|Select All|Select None|Invert Selection|-|Find...|Find Next|Replace...|Go to Line...|-|Convert Case>Upper Case,Lower Case,Title Case|Preferences
View;Zoom>50%,75%,100%,125%,150%,200%,Fit Width,Fit Page|Zoom In|Zoom Out|Normal Size|-|Toolbars>Standard,Formatting,Drawing,Navigation|Side Panel|Status Bar|Line Numbers|Word Wrap|Show Hidden Files|Show Grid|Rulers|-|Sort By>Name,Size,Type,Date Modified|Theme>Light,Dark,System|Reload|Full Screen
Insert;Image...|Table...|Chart|Link...|Comment|-|Shape>Line,Arrow,Rectangle,Ellipse|Date and Time|Page Break|Page Number|Footnote|Symbol...|Row Above|Row Below
Format;Font...|Paragraph...|Text>Bold,Italic,Underline,Superscript,Subscript|Align>Left,Center,Right,Justify|Line Spacing>Single,1.15,1.5,Double|-|Increase Indent|Decrease Indent|Columns...|Clear Formatting
Go;Back|Forward|Parent Folder|Home|-|First Page|Previous Page|Next Page|Last Page|Location...
Project;Build|Rebuild|Clean|Run|Debug|Stop|-|Run Tests|Configuration>Debug,Release,Profile|Dependencies...|Project Settings
Tools;Spelling...|Word Count|Language>English,French,German,Spanish|-|Macros>Record,Play,Manage|Compare...|Terminal|Plugins...|Customize...|Options...
Window;Minimize|Split Horizontally|Split Vertically|Next Tab|Previous Tab|-|Layout>Default,Compact,Wide|Reset Layout
Help;Contents|Keyboard Shortcuts|Release Notes|-|Report a Problem...|Check for Updates|About`);

export const SITE_MENUS = menus(`
Account;Your profile|Account settings|Billing|Switch workspace>Personal,Team,Sandbox|Appearance>Light,Dark,Automatic|-|Help centre|Sign out
Actions;Mark as read|Mark as unread|Move to>Inbox,Archive,Spam,Later|Set priority>Low,Normal,High,Urgent|Assign to me|Merge|-|Print|Subscribe
Export;Export as CSV|Export as PDF|Export as JSON|Excel workbook|Copy to clipboard|-|Schedule export
Create;New project|New folder|New page|New task|New team|-|From template>Roadmap,Checklist,Meeting notes|Upload files
Sort;Newest first|Oldest first|Name A-Z|Name Z-A|Recently updated|Most popular|Price: low to high|Price: high to low
Admin;Users|Groups|Roles|Audit log|-|System>Status,Queues,Backups,Updates|Custom fields|Webhooks
Reports;Overview|Sales>By day,By month,By region,By product|Traffic|Retention|Time spent|-|Saved reports
Filter;All|Open|Closed|Assigned to me|Created by me|Overdue|Period>Today,Last 7 days,Last 30 days,This year
Share;Copy link|Invite people|Embed|Send by email|Publish to web
More;Rename|Duplicate|Move|Add to favourites|Version history|Download|-|Keyboard shortcuts|Send feedback`);

export const SETTINGS =
  items(`Show line numbers|Wrap long lines|Auto-save|Restore last session|Check for updates|Play sounds
Show hidden files|Confirm before closing|Open links in a new tab|Compact layout|Show tooltips|Highlight current line|Spell check
Start minimized|Launch at login|Desktop notifications|Weekly digest|Mentions|Direct messages|Show avatars|Public profile
Two-factor authentication|Allow comments|Require approval|Guest access|Enable caching|Verbose logging|Use proxy|Sync over mobile data
Autoplay videos|Reduce motion|High contrast|24-hour clock|Show weekends|Read receipts|Link previews|Auto-indent|Smart quotes
Create backup copies|Show thumbnails|Single click to open|Remember window size|Allow sign-ups|Index by search engines
Email me on failure|Email me on success|Show status bar|Show toolbar|Send crash reports|Beta features|Keyboard shortcuts`);

export const BULK_ACTIONS =
  items(`Delete selected|Delete all|Delete|Archive selected|Export selected|Export all|Mark all as read
Approve all|Download all|Remove all|Move selected|Print selected|Merge|Compare|Archive|Clear list`);
