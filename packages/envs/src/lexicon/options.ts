// Questions answered with radios or a group of checkboxes, and other words for each answer.
import { rows } from "./rows.js";

export type OptionSet = { labels: string[]; options: { label: string; clauses: string[] }[] };

// labels; then one cell for each option: its label, followed by its clauses
const TABLE = `
Delivery method|How do you want your order?;Collect in store|I will pick it up myself|say that I'll come to the shop;Home delivery|bring it to my door|send it to my house;Parcel locker|leave it in a locker|use a pickup box
Shipping speed|Delivery time;Standard|normal shipping is fine|there is no rush;Next day|I need it tomorrow|ship it overnight;Same day|get it here today|I need it by tonight
Contact preference|How should we reach you?;Email|write to my inbox|have them mail me online;Phone call|they should ring me|I'd rather talk;Text message|send me an sms|have them text
Payment method|How will you pay?;Credit card|put it on my visa|pay by card;Bank transfer|I'll wire the money|pay from my account;Cash on delivery|I'll pay when it arrives|pay the courier
Billing period|Pay every;Monthly|charge me each month|go month by month;Quarterly|bill every three months|pay four times a year;Annually|pay once a year|take yearly billing
Visibility|Who can see this?;Everyone|make it public|let anybody view it;Team members|share it with colleagues|keep it internal;Only me|keep it private|hide it from others
Seat|Seat preference;Window|I want to look outside|seat me with a view;Aisle|sit me by the gangway|I want to get up easily;No preference|any seat will do|I don't mind where I sit
Dietary needs|Meal choice;Vegetarian|I don't eat meat|ask for a meatless dish;Vegan|no animal products|go plant-based;Gluten free|I can't have wheat|say I'm coeliac
Will you attend?|Attendance;Yes, I will be there|say I'm coming|accept the invitation;No, I cannot make it|send my apologies|decline the invite;Not sure yet|say maybe|I haven't decided
Priority|Urgency;Low|it can wait|there's no hurry;Normal|treat it as routine|use ordinary priority;High|it is urgent|they should look at it first
Access level|Permissions;Read only|let them just look|they may view but not change;Can edit|let them make changes|give write access;Full control|make them an admin|let them do everything
Theme|Appearance;Light|use a bright look|I want a white background;Dark|use night mode|I want a black background;Match system|follow my device|let my computer decide
Email frequency|How often?;Immediately|tell me right away|alert me as things happen;Daily digest|send one summary a day|email me each morning;Weekly|once a week is enough|write every seven days;Never|don't email at all|stop the messages
Time of day|Preferred slot;Morning|before noon suits me|make it early;Afternoon|go for after lunch|book it past midday;Evening|after work is best|make it late in the day
Employment status|Work situation;Employed|I have a job|say I work for a company;Self-employed|I work for myself|say I freelance;Retired|I'm a pensioner|my working days are over;Student|I'm still studying|say I'm at university
Work location|Where will you work?;On site|I'll be in the office|work in person;Remote|I work from home|no commuting;Hybrid|split home and office|go in some days
Trip type|Journey;One way|I'm not coming back|get a single;Round trip|include the way back|get a return;Multi-city|I have several stops|I'm visiting a few places
Reason for return|What went wrong?;Arrived damaged|it came broken|say it was cracked;Wrong size|it doesn't fit|it's too small;Changed my mind|I no longer want it|say I don't need it
Resolution|What would you like?;Refund|I want my money back|have them repay me;Replacement|send another one|swap it;Store credit|give me a voucher|I'll spend it later
How did you hear about us?|Source;Search engine|I googled them|found it by searching;Friend or family|my sister told me|it was word of mouth;Social media|I saw a post|found them on instagram
Experience|Skill level;Beginner|I'm new to this|I've never tried it;Intermediate|I know the basics|I have some practice;Expert|I'm highly skilled|say I'm a pro
Satisfaction|How did we do?;Satisfied|say I was happy|it went well;Neutral|it was so-so|I have no strong feelings;Dissatisfied|I was unhappy|say it was poor
Housing|Living situation;Own my home|I bought the house|I'm a homeowner;Renting|I'm a tenant|I pay a landlord;Living with family|I stay with my parents|I'm at a relative's
Account type|Who is this for?;Personal|it's just for me|it's for private use;Business|it's for my company|we are a firm;Non-profit|we are a charity|it's for a voluntary group
Sort by|Order;Lowest price|show the cheapest first|start with bargains;Newest|put the latest on top|show recent ones first;Top rated|show the best reviewed|order by stars
Export format|File type;PDF|I want a printable document|make it ready to print;Spreadsheet|I'll open it in excel|give me a workbook;Image|save it as a picture|give me a png
Appointment type|How shall we meet?;In person|I'll come in|meet face to face;Video call|do it over webcam|meet online;Telephone|just ring me|a voice call is fine
Post status|State;Draft|it isn't ready yet|keep it unpublished;Awaiting review|have an editor check it|send it for approval;Published|make it live|put it online
Condition|Item condition;Brand new|it's never been used|it is still sealed;Used|it's second hand|say it is pre-owned;For parts|it doesn't work|sell it as broken
Type of leave|Absence reason;Annual leave|I'm going on holiday|take vacation days;Sick leave|I'm unwell|say I am ill;Parental leave|we're having a baby|it's for my newborn
Transport|How will you get here?;Car|I'll drive|say I'm driving;Public transport|I'll take the bus|I'm coming by train;Bicycle|I'll cycle|I'm riding my bike;On foot|I'll walk|say I'm walking
Interests|Topics;Sport|I follow football|I like athletics;Technology|I'm into gadgets|send computing news;Food and drink|I love cooking|send me recipes
Amenities|Facilities;Wi-Fi|I need internet|I must get online;Swimming pool|I want to swim|somewhere to take a dip;Gym|I want to work out|it needs a fitness room
Enquiry type|Department;Billing|it's about an invoice|I was overcharged;Technical support|something is broken|I need help with an error;Sales|I want to buy|ask about pricing
If you are out|Delivery instructions;Leave with a neighbour|try next door|hand it to someone nearby;Leave in a safe place|put it in the porch|hide it in the shed;Try another day|have them come back|ask for redelivery
Duplicates|If the record exists;Skip|ignore repeats|leave existing ones alone;Overwrite|replace the old ones|let new data win;Keep both|save a second copy|hold on to each version
Cookies|Cookie choices;Accept all|allow every cookie|agree to tracking;Essential only|just the necessary ones|keep them to a minimum;Customise|let me choose|I'll pick them myself
Room|Bed type;Single|it's for one sleeper|I'm staying alone;Double|we'll share a bed|get one big bed;Twin|we want separate beds|ask for two beds
Reason for leaving|Why are you cancelling?;Too expensive|it costs too much|I can't afford it;Not using it|I hardly log in|I never open it;Found an alternative|I'm switching provider|I went to a competitor
Availability|Days;Weekdays|I'm free monday to friday|use working days;Weekends|saturday or sunday suits me|I'm free on saturdays;Public holidays|I can do bank holidays|include festive days
Spice level|How hot?;Mild|go easy on the chilli|keep it gentle;Medium|give it a little kick|some heat is fine;Extra hot|make it fiery|pile on the chilli
Portion|Cup size;Small|just a little one|get the tiniest;Regular|the usual size|take the middle one;Large|make it a big one|get the biggest
Ticket type|Admission;Adult|it's for a grown-up|pay the full fare;Child|it's for my kid|get one for a youngster;Senior|I'm over 65|use the pensioner rate
Marital status|Relationship status;Single|I never married|I'm unattached;Married|I have a spouse|say I have a wife;Widowed|my husband died|I lost my spouse
Plan|Subscription tier;Free|I don't want to pay|take the no-cost one;Professional|go pro|get the one for freelancers;Enterprise|we're a big company|take the corporate tier
Fuel|Engine type;Petrol|it runs on gasoline|it takes unleaded;Electric|it's battery powered|I plug it in;Hybrid|it uses both fuel and battery|it's part electric
Environment|Deploy to;Development|use my local setup|it's for dev work;Staging|use pre-release|send it to the test site;Production|ship it live|release it to real users
Alignment|Text position;Left|start at the left margin|push it leftwards;Centre|put it in the middle|have it centered;Justified|make both edges even|stretch the lines
Orientation|Page layout;Portrait|keep it upright|make it tall;Landscape|turn it sideways|make it wide;Automatic|let it decide|use whichever fits
Quality|Resolution;Data saver|use little bandwidth|keep the file small;Balanced|take the middle ground|a compromise is fine;Best available|make it as sharp as possible|go for high definition
Issue type|Kind of request;Bug report|something isn't working|I found a defect;Feature request|I have an idea|suggest an improvement;Question|I just want to ask|I need something explained
Second factor|Verification method;Authenticator app|use my code generator|I'll scan a qr code;Text message|sms me the code|send it to my mobile;Security key|I have a hardware token|use my usb key
Discount type|Promotion;Percentage|take a share off|cut it by a percent;Fixed amount|knock off a set sum|use a flat reduction;Free shipping|waive the postage|don't charge for delivery
Contract|Job type;Full time|I want forty hours|work the whole week;Part time|just a few days a week|I want reduced hours;Internship|it's a student placement|I want work experience
Start date|When can you start?;Immediately|I'm free right now|I can begin today;Within a month|I need a few weeks|I have four weeks' notice;Later this year|not for several months|it will be a while
Risk appetite|Investment style;Cautious|play it safe|protect my savings;Balanced|take moderate chances|mix safety and growth;Adventurous|go for maximum growth|I can stomach losses
Level of cover|Policy type;Third party only|just the legal minimum|only cover other people;Fire and theft|cover it being stolen|protect against burning;Comprehensive|cover everything|I want full protection
Board|Meals included;Room only|no food|we'll eat out;Bed and breakfast|just the morning meal|feed us in the morning;All inclusive|cover all food and drink|have everything paid for
Report reason|What is wrong with this post?;Spam|it's junk advertising|it is a scam;Harassment|they are bullying me|it's abusive;False information|it isn't true|it's misleading
Relationship|Who is this person?;Parent|she's my mother|he's my dad;Spouse or partner|he's my husband|she's my wife;Friend|we're mates|it's a pal of mine;Colleague|we work together|it's a coworker
Education|Highest qualification;Secondary school|I finished high school|I never went to college;Bachelor's degree|I did undergraduate studies|I have a bsc;Doctorate|I have a phd|I defended a doctoral thesis
Smoking|Tobacco use;Never smoked|I've not touched cigarettes|I never started;Former smoker|I quit|I gave it up;Current smoker|I still light up|I have cigarettes daily
Symptoms|What are you feeling?;Fever|I have a temperature|I'm burning up;Headache|my head hurts|I have a migraine;Fatigue|I'm always tired|I have no energy
Pets|Animals at home;Dog|I have a puppy|we own a labrador;Cat|I have a kitten|we own a tabby;None|we keep no animals|I'm pet-free
Device|Where did it happen?;Desktop|I was on my computer|it's on my pc;Phone|I was on my mobile|it's on my handset;Tablet|I used my ipad|it's on the big touchscreen
Proof of identity|Document type;Passport|use my travel document|I'll show what I fly with;Driving licence|use my driver's card|I'll show my permit to drive;Birth certificate|use my record of birth|I'll show the paper from when I was born
Comments|Who can reply?;Anyone|open it to all|let everybody respond;People I follow|limit it to my contacts|only those I know;No one|shut off responses|nobody should answer
Units|Measurement system;Metric|use kilos and metres|show celsius;Imperial|use pounds and feet|show miles;Both|show the two together|give each kind
Date range|Period;Today|just since this morning|cover the current day;Last 7 days|cover the past week|go back a week;All time|go back to the beginning|include the whole history
Receipt|How would you like your receipt?;Printed copy|give it to me on paper|I want a hard copy;By email|send it to my inbox|I want it digitally;No receipt|I don't need proof|skip the slip
`;

export const OPTION_SETS: OptionSet[] = rows(TABLE).map(([labels = [], ...options]) => ({
  labels,
  options: options.map(([label = "", ...clauses]) => ({
    label,
    clauses: clauses.map((clause) => clause.toLowerCase()),
  })),
}));
