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
`;

export const SEARCHES: Search[] = rows(TABLE).map(([[template = ""] = [], names = []]) => {
  const slots = names.map((name) => {
    const found = SLOTS[name];
    if (!found) throw new Error(`"${template}" uses the unknown slot "${name}". Add it to SLOTS.`);
    return found;
  });
  return { template, slots: slots.map(({ labels }) => labels), values: slots.map(({ values }) => values) };
});
