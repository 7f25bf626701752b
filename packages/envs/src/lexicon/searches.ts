// One-sentence requests that carry their values unquoted.
import type { ValueShape } from "./entries.js";
import { items, rows, shapeOrOptions } from "./rows.js";

export type Search = {
  /** `{n}` stands for slot n's value, and `[words:n]` marks words that hint at slot n. */
  template: string;
  /** For each slot, the labels that a page could give its field. */
  slots: string[][];
  values: (ValueShape | string[])[];
};

const slot = (labels: string, values: string) => ({ labels: items(labels), values: shapeOrOptions(items(values)) });

const SLOTS: Record<string, ReturnType<typeof slot>> = {
  genre: slot("Genre|Category|Subject", "mystery|history|science fiction|poetry|travel|romance|cookery"),
  author: slot("Author|Writer|Written by|Author name", "fullName"),
  year: slot("Year|Date|Which year?", "year"),
  published: slot("Year|Publication year|Published|Year published", "year"),
  from: slot("From|Origin|Departure city|Leaving from", "city"),
  to: slot("To|Destination|Arrival city|Going to", "city"),
  date: slot("Date|Day|When", "date"),
  time: slot("Time|Hour|Start time", "time"),
  city: slot("City|Location|Where|Town", "city"),
  guests: slot("Guests|People|Party size|Number of guests", "count"),
  nights: slot("Nights|Length of stay|Number of nights", "count"),
  cuisine: slot("Cuisine|Food|Type of food", "Italian|Thai|Mexican|Indian|Greek|Korean|Middle Eastern"),
  job: slot("Job title|Role|Position|Occupation", "nurse|data analyst|electrician|teacher|chef|project manager"),
  company: slot("Company|Employer|Organisation", "company"),
  width: slot("Width|Width (cm)|Across", "amount"),
  height: slot("Height|Height (cm)|Overall height", "amount"),
  length: slot("Length|Length (m)|Total length", "amount"),
  depth: slot("Depth|Depth (mm)|Thickness", "count"),
  salary: slot("Salary|Minimum pay|Pay", "amount"),
  colour: slot("Colour|Color|Shade", "red|black|navy blue|white|green|silver|light grey"),
  item: slot("Product|Item|Product name", "shoes|lamps|backpacks|office chairs|kettles|jackets|towels"),
  max: slot("Max price|Budget|Price limit|Price", "amount"),
  brand: slot("Brand|Manufacturer|Maker", "company"),
  size: slot("Size|Fit|Item size", "small|medium|large|extra large|petite|tall"),
  make: slot("Make|Brand|Manufacturer", "Toyota|Ford|Volvo|Honda|Fiat|Land Rover|Kia"),
  beds: slot("Bedrooms|Beds|Number of bedrooms", "count"),
  home: slot("Property type|Type|Home type", "houses|flats|cottages|studios|bungalows|town houses"),
  music: slot("Genre|Style|Music type", "jazz|folk|hip hop|classical|rock|soul|blues"),
  artist: slot("Artist|Performer|Musician|Singer", "fullName"),
  released: slot("Year|Release year|Released", "year"),
  ingredient: slot("Ingredient|Main ingredient|Contains", "lentils|chicken|sweet potato|tofu|rice|mushrooms"),
  minutes: slot("Minutes|Duration|Time limit", "count"),
  sender: slot("From|Sender|Sent by", "fullName"),
  recipient: slot("To|Recipient|Recipient name", "fullName"),
  topic: slot("Subject|Topic|Keywords", "word"),
  status: slot("Status|State|Stage", "open|closed|pending|cancelled|overdue|approved"),
  customer: slot("Customer|Client|Customer name", "fullName"),
  assignee: slot("Assignee|Owner|Assigned to", "fullName"),
  priority: slot("Priority|Urgency|Severity", "low|medium|high|critical|normal|minor"),
  amount: slot("Amount|Sum|Total", "amount"),
  currency: slot("From currency|From|Source currency", "euros|dollars|pounds|yen|rupees|Swiss francs"),
  target: slot("To currency|To|Target currency", "pesos|kronor|rand|won|zloty|Canadian dollars"),
  course: slot("Subject|Course|Field", "biology|Spanish|computer science|drawing|economics|algebra"),
  level: slot("Level|Difficulty|Ability", "beginner|intermediate|advanced|expert|introductory|graduate"),
  teacher: slot("Instructor|Teacher|Tutor", "fullName"),
  doctor: slot(
    "Specialty|Specialist|Type of doctor",
    "dentist|cardiologist|optician|dermatologist|physiotherapist|surgeon",
  ),
  language: slot("Language|Spoken language|Languages", "French|Arabic|Polish|Mandarin|Hindi|German"),
  postcode: slot("Postcode|ZIP code|Postal code", "postcode"),
  miles: slot("Distance|Radius|Miles", "count"),
  quantity: slot("Quantity|Qty|How many", "count"),
  name: slot("Name|Full name|Person", "fullName"),
  email: slot("Email|Email address|E-mail", "email"),
  phone: slot("Phone|Telephone|Phone number", "phone"),
  user: slot("Username|User|Login", "username"),
  password: slot("Password|Passphrase|Your password", "password"),
  dept: slot("Department|Team|Division", "sales|finance|engineering|legal|marketing|customer service"),
  start: slot("Start date|From|Since", "date"),
  end: slot("End date|To|Until", "date"),
  sport: slot("Sport|Activity|Game", "tennis|football|squash|basketball|table tennis|hockey"),
  code: slot("Order number|Order ID|Reference", "code"),
  surname: slot("Surname|Last name|Family name", "family"),
  street: slot("Address|Street|Street address", "street"),
  first: slot("First name|Given name|Forename", "given"),
  newUser: slot("New username|Username|Handle", "username"),
  newPassword: slot("New password|Password|Choose a password", "password"),
  role: slot("Role|Access level|User type", "editor|viewer|owner|moderator|guest"),
  project: slot("Project|Project name|Workspace", "word"),
  group: slot("Group name|Name|Group", "word"),
  title: slot("Title|Heading|Name", "phrase"),
  subject: slot("Subject|Regarding|Subject line", "phrase"),
  message: slot("Message|Text|Your message", "sentence"),
  toEmail: slot("To|Recipient|Send to", "email"),
  due: slot("Due date|Deadline|Due", "date"),
  price: slot("Price|Unit price|Cost", "amount"),
  sku: slot("SKU|Product code|Item number", "code"),
  stock: slot("Stock|Units in stock|Quantity", "count"),
  category: slot("Category|Section|Department", "garden|toys|kitchen|stationery|outdoor"),
  account: slot("Account number|Account|Account no.", "digits"),
  payee: slot("Payee|Pay to|Beneficiary", "fullName"),
  ref: slot("Reference|Payment reference|Memo", "code"),
  supplier: slot("Supplier|Vendor|Merchant", "company"),
  expense: slot("Expense type|Category|Type", "meals|lodging|fuel|training|postage"),
  url: slot("URL|Website|Link", "url"),
  tag: slot("Tag|Label|Keyword", "word"),
  coupon: slot("Coupon|Promo code|Discount code", "code"),
  percent: slot("Discount|Percentage|Percent off", "count"),
  room: slot("Room|Meeting room|Room name", "word"),
  birth: slot("Date of birth|Birthday|Born", "date"),
  manager: slot("Manager|Reports to|Supervisor", "fullName"),
  folder: slot("Folder|Directory|Location", "word"),
};

// template; slots
const TABLE = `
find {0} books [written by:1] {1} [published in:2] {2};genre|author|published
look for a book [by:0] {0} [from:1] {1} in the {2} [genre:2];author|published|genre
search for flights [from:0] {0} [to:1] {1} [on:2] {2};from|to|date
find a train [to:0] {0} [leaving from:1] {1} [at:2] {2};to|from|time
get bus tickets for {0} [people:0] [from:1] {1} [to:2] {2} [on:3] {3};guests|from|to|date
find a hotel [in:0] {0} for {1} [nights:1] for {2} [guests:2];city|nights|guests
search for {0} restaurants [in:1] {1};cuisine|city
book a table for {0} [people:0] [at:1] {1} [on:2] {2};guests|time|date
find {0} [jobs:0] [in:1] {1} [paying at least:2] {2};job|city|salary
show openings [at:0] {0} [for a:1] {1};company|job
search for {0} {1} [under:2] {2};colour|item|max
find {0} [made by:1] {1} in [size:2] {2};item|brand|size
order {0} {1} [in:2] {2};quantity|item|colour
look for a {0} {1} [built in:2] {2} [costing less than:3] {3};colour|make|year|max
find {0} with {1} [bedrooms:1] [in:2] {2};home|beds|city
show {0} [near:1] {1} [for up to:2] {2};home|postcode|max
find {0} albums [by:1] {1} [released in:2] {2};music|artist|released
search for songs [performed by:0] {0} [from the year:1] {1};artist|released
find {0} concerts [in:1] {1} [on:2] {2};music|city|date
find {0} recipes [with:1] {1} ready in {2} [minutes:2];cuisine|ingredient|minutes
search for emails [from:0] {0} [about:1] {1};sender|topic
find messages [sent to:0] {0} [by:1] {1} [on:2] {2};recipient|sender|date
list {0} orders [placed by:1] {1} [since:2] {2};status|customer|start
show {0} [priority:0] tickets [assigned to:1] {1};priority|assignee
find {0} tasks [owned by:1] {1} [about:2] {2};status|assignee|topic
send {0} [to:1] {1} [on:2] {2};amount|recipient|date
convert {0} {1} [into:2] {2};amount|currency|target
find {0} {1} courses [taught by:2] {2};level|course|teacher
search for {0} [classes:0] [in:1] {1} at {2} [level:2];course|city|level
find a {0} [in:1] {1} [who speaks:2] {2};doctor|city|language
look for stores within {0} [miles:0] [of:1] {1};miles|postcode
add a contact [named:0] {0} with [email:1] {1} and [phone:2] {2};name|email|phone
log in [as:0] {0} with [password:1] {1};user|password
invite {0} [at:1] {1} to the {2} [team:2];name|email|dept
find staff [in:0] {0} [based in:1] {1} with the [surname:2] {2};dept|city|surname
show transactions [between:0] {0} [and:1] {1};start|end
run the {0} report [from:1] {1} [until:2] {2};dept|start|end
book a {0} session [on:1] {1} [at:2] {2};sport|date|time
track [order:0] {0} for [postcode:1] {1};code|postcode
find the booking with [reference:0] {0} under the [name:1] {1};code|surname
find papers [on:0] {0} [authored by:1] {1} [in:2] {2};course|author|published
rent a {0} [in:1] {1} [from:2] {2} [to:3] {3};make|city|start|end
ship the parcel [to:0] {0} [at:1] {1} [in:2] {2};recipient|street|city
schedule a {0} [minute:0] meeting [with:1] {1} [at:2] {2};minutes|name|time
search {0} invoices [for:1] {1} [totalling:2] {2};status|customer|amount
sign in [as:0] {0} [using:1] {1};user|password
register [as:0] {0} [with:1] {1};name|email
create an account [for:0] {0} with the [password:1] {1};email|password
sign up [under:0] {0} [with:1] {1} and [password:2] {2};user|email|password
change my username [to:0] {0};newUser
change my password [from:0] {0} [to:1] {1};password|newPassword
reset the password [for:0] {0} [to:1] {1};user|newPassword
send a reset link [to:0] {0};email
update my number [to:0] {0};phone
register {0} {1} [born on:2] {2};first|surname|birth
subscribe {0} under the [name:1] {1};email|first
change my address [to:0] {0} [in:1] {1} [postcode:2] {2};street|city|postcode
add {0} [as:1] {1};user|role
invite {0} [as:1] {1} [on:2] {2};email|role|project
give {0} the {1} role;name|role
create a user [called:0] {0} [with:1] {1} [as:2] {2};user|email|role
rename the group [to:0] {0};group
make a group [named:0] {0} [owned by:1] {1};group|assignee
start a project [called:0] {0} [for:1] {1} [due:2] {2};project|customer|due
move {0} [to:1] {1} [under:2] {2};name|dept|manager
hire {0} [as:1] {1} [starting:2] {2};name|job|start
add {0} [from:1] {1} as a contact;name|company
save {0} [under:1] {1};phone|name
set the salary [of:0] {0} [to:1] {1};name|salary
assign {0} [to:1] {1};title|assignee
add a task [called:0] {0} [due by:1] {1};title|due
open a {0} ticket [about:1] {1};priority|subject
mark [order:0] {0} [as:1] {1};code|status
bookmark {0} [as:1] {1} [under:2] {2};url|title|tag
publish {0} [by:1] {1} [on:2] {2};title|author|date
file {0} [in:1] {1};title|folder
share {0} [with:1] {1} [as:2] {2};folder|email|role
register {0} with the [website:1] {1};company|url
reserve a table [under:0] {0} [for:1] {1} [at:2] {2};surname|guests|time
book {0} [on:1] {1} [at:2] {2} for {3} minutes;room|date|time|minutes
book me in [with:0] {0} [on:1] {1};doctor|date
move my appointment [to:0] {0} [at:1] {1};date|time
cancel [booking:0] {0} [for:1] {1};code|surname
get a room [in:0] {0} [from:1] {1} [until:2] {2};city|start|end
fly me [to:0] {0} [from:1] {1} [on:2] {2};to|from|date
order a taxi [to:0] {0} [at:1] {1} [for:2] {2};street|time|guests
enrol {0} [in:1] {1} [with:2] {2};name|course|teacher
book leave [for:0] {0} [from:1] {1} [through:2] {2};name|start|end
arrange a call [with:0] {0} [on:1] {1};name|date
get {0} tickets [for:1] {1} [in:2] {2};quantity|artist|city
sign {0} up [for:1] {1} [on:2] {2};name|sport|date
have it collected [from:0] {0} [on:1] {1};street|date
email {0} [about:1] {1};toEmail|subject
write [to:0] {0} [saying:1] {1};recipient|message
text {0} the [words:1] {1};phone|message
tell {0} [that:1] {1};recipient|message
forward it [to:0] {0} with the [subject:1] {1};toEmail|subject
leave a note [from:0] {0} [for:1] {1};sender|recipient
ask them to ring {0} [on:1] {1} [at:2] {2};name|phone|time
remind me [about:0] {0} [on:1] {1} [at:2] {2};topic|date|time
find mail [tagged:0] {0} [in:1] {1};tag|folder
pay {0} {1} with [reference:2] {2};payee|amount|ref
transfer {0} [to account:1] {1};amount|account
add {0} as a payee [with:1] {1};payee|account
invoice {0} [for:1] {1} [due:2] {2};customer|amount|due
claim {0} [for:1] {1} [on:2] {2};amount|expense|date
record a payment [of:0] {0} [to:1] {1};amount|supplier
donate {0} in the [name of:1] {1};amount|name
request {0} [from:1] {1} [by:2] {2};amount|customer|due
file the {0} receipt [under:1] {1};supplier|expense
set the {0} budget [at:1] {1};dept|amount
cut a panel {0} [long:0] and {1} [wide:1];length|width
build a shelf {0} [deep:0], {1} [tall:1] and {2} [across:2];depth|height|width
I need a fence {0} [high:0] by {1} [long:1] [in:2] {2};height|length|colour
refund {0} [on order:1] {1};amount|code
show payments [to:0] {0} [since:1] {1};payee|start
add a product [called:0] {0} [priced at:1] {1};title|price
list {0} [under:1] {1} [for:2] {2};item|category|price
change the price [of:0] {0} [to:1] {1};sku|price
set the stock [for:0] {0} [to:1] {1};sku|stock
reorder {0} {1} [from:2] {2};quantity|item|supplier
create the [code:0] {0} for {1} percent off [until:2] {2};coupon|percent|end
apply {0} [to order:1] {1};coupon|code
move {0} [into:1] {1};sku|category
catalogue {0} [by:1] {1} [under:2] {2};title|author|genre
return {0} {1} [from order:2] {2};quantity|item|code
I need {0} {1} [in:2] {2};size|item|colour
show me {0} products [below:1] {1};brand|max
who works [as:0] {0} [at:1] {1};job|company
look up {0} [in:1] {1};surname|postcode
I want somewhere {0} [near:1] {1};cuisine|street
pull up records [for:0] {0} [born:1] {1};name|birth
see what is on [in:0] {0} [on:1] {1};city|date
`;

export const SEARCHES: Search[] = rows(TABLE).map(([[template = ""] = [], names = []]) => {
  const slots = names.map((name) => {
    const found = SLOTS[name];
    if (!found) throw new Error(`"${template}" uses the unknown slot "${name}". Add it to SLOTS.`);
    return found;
  });
  return { template, slots: slots.map(({ labels }) => labels), values: slots.map(({ values }) => values) };
});
