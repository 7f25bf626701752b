// What specialised forms ask for: back ends, public services, trades and clubs.
import { rows } from "./rows.js";

// id; topics; labels; keys; values; clashes (written on one side only)
export const MORE_CONCEPTS = rows(`
meta_title;content;Meta title|SEO title|Browser tab text|Title for search engines;meta title|seo heading|og headline|tab text;phrase;title
meta_description;content;Meta description|Search snippet|SEO description|Text shown in results;meta desc|seo text|serp snippet|og summary;sentence;description|summary
tagline;content;Tagline|Slogan|Strapline|Subtitle;tagline|motto|slogan|subheading;phrase
page_layout;content;Layout|Template|Page design|How should the page be arranged?;layout|tpl|template|arrangement;Default|Full width|Sidebar|Landing|Grid
parent_page;content;Parent page|Nest under|Belongs to|Parent item;parent|ancestor|nested under|container;word;guardian
menu_order;content|shop;Sort order|Menu position|Rank|Display sequence;sort order|rank|ordinal|seq;count;sort
redirect;content|technical;Redirect to|Forwarding URL|Target address|Where should visitors be sent?;redirect|forward url|goto|next url;url;website|webhook
image_url;content|shop;Image URL|Picture link|Thumbnail|Cover photo address;image|img src|thumb|photo;url;website
page_size;content|technical;Items per page|Page size|Rows shown|How many results at a time?;per page|limit|pagination|max rows;count
footer;content;Footer text|Copyright notice|Small print|Bottom of page;footer|copyright|legal line|colophon;phrase
content_licence;content;Licence|Usage rights|Reuse terms|How may others use it?;licence|rights|spdx|reuse;MIT|Apache|GPL|Creative Commons|Proprietary;licence
moderation;content;Moderation|Comment policy|Approval mode|How are replies checked?;moderation|review mode|approval|screening;Automatic|Manual|First post only|Disabled
genre;content;Genre|Style|Kind of story|What do you like to read?;genre|style|shelf|kind;Crime|Romance|Fantasy|Comedy|Drama;category
artist;content|event;Artist|Performer|Band|Who is playing?;artist|act|musician|performer;fullName
page_count;content;Pages|Extent|Page count|How long is the book?;pages|extent|pp|leaves;count
barcode;shop;Barcode|EAN|UPC|GTIN;barcode|ean13|upc|gtin;digits;sku|isbn
cost_price;shop|finance;Wholesale cost|Buying price|Cost of goods|What did you pay for it?;wholesale|cogs|purchase price|buy rate;amount;price
reorder;shop;Reorder level|Low stock threshold|Minimum stock|Warn when below;reorder point|min stock|threshold|safety qty;count;stock
material;shop;Material|Fabric|Made of|Composition;material|fabric|made from|substance;Cotton|Wool|Steel|Wood|Plastic|Leather
measure_unit;shop;Unit of measure|Sold by|UoM|Measured in;unit|uom|sold per|measurement;Each|Box|Kilogram|Litre|Metre;address2|quantity
warranty;shop;Warranty|Guarantee period|Cover length|How long is it guaranteed?;warranty|guarantee|protection|cover term;None|6 months|1 year|2 years|Lifetime
shipping_fee;shop;Shipping cost|Postage and packing|Delivery charge|Freight;shipping cost|postage|freight|carriage;amount;shipping_method
purchase_date;shop|support;Purchase date|Bought on|Acquired|When did you buy it?;purchase date|bought|acquired at|ordered on;date;date
remedy;shop|support;Preferred resolution|Remedy|Outcome wanted|How can we put it right?;resolution|remedy|outcome|fix;Refund|Exchange|Repair|Store credit
loyalty;shop|travel;Loyalty number|Rewards card|Frequent flyer number|Points account;loyalty id|rewards|ffn|club card;code
engraving;shop;Engraving|Personalisation|Inscription|What should we print on it?;engraving|custom text|inscription|monogram;phrase
po_number;finance|shop;Purchase order|PO number|PO #|Requisition;purchase order|po|requisition|buyer ref;code;order_number|reference
warehouse;shop;Warehouse|Depot|Fulfilment centre|Where is it stored?;warehouse|depot|dc|facility;city;location
bin;shop;Bin|Shelf|Rack position|Storage slot;bin|shelf|rack|aisle;code
carrier;shop;Carrier|Courier|Shipped with|Who is delivering it?;carrier|courier|shipper|haulier;DHL|UPS|FedEx|Royal Mail|USPS;shipping_method
packaging;shop;Packaging|Container type|Packed in|How is it packed?;packaging|container|parcel type|wrap;Envelope|Box|Pallet|Tube|Crate
batch;shop|health;Batch number|Lot|Production run|Lot code;batch|lot no|run id|lot;code
incoterm;shop;Incoterms|Trade terms|Delivery terms|Freight basis;incoterm|trade terms|freight basis|shipping terms;EXW|FOB|CIF|DAP|DDP
tariff;shop|official;Commodity code|HS code|Tariff number|Customs classification;commodity code|hs|tariff|customs no;digits
declared_value;shop|finance;Declared value|Insured value|Estimated worth|What is it worth?;declared value|worth|valuation|insured sum;amount;amount|price
pickup_date;shop|travel;Collection date|Pick-up day|Ready on|When should we collect it?;collection date|pickup|ready at|fetch on;date;date|start_date
driver;travel|work;Driver|Chauffeur|Driven by|Who will be at the wheel?;driver|operator|motorist|chauffeur;fullName
vin;travel|official;VIN|Chassis number|Vehicle identification number|Frame no.;vin|chassis|frame number|vehicle id;code
mileage;travel;Mileage|Odometer|Kilometres driven|How far has it been driven?;mileage|odo|km|miles;digits
fuel;travel;Fuel type|Powered by|Engine|What does it run on?;fuel|powertrain|energy|propulsion;Petrol|Diesel|Electric|Hybrid|LPG
gearbox;travel;Transmission|Gearbox|Gears|Manual or automatic?;transmission|gearbox|shift|trans;Manual|Automatic|Semi-automatic|CVT
vehicle_type;travel|official;Vehicle type|Body style|What do you drive?|Car class;vehicle|body style|car class|segment;Hatchback|Saloon|SUV|Van|Motorcycle|Truck
airline;travel;Airline|Operated by|Flying with|Air carrier;airline|operator|air carrier|flown by;company;carrier
bags;travel;Checked bags|Luggage|Suitcases|How much are you checking in?;bags|luggage|baggage|suitcases;count
nights;travel;Nights|Length of stay|Number of nights|How long are you staying?;nights|los|stay length|overnights;count;duration
board;travel;Board basis|Meal plan|Catering|Which meals are included?;board|meal plan|catering|dining;Room only|Breakfast|Half board|All inclusive;diet
visa_type;travel|official;Visa type|Purpose of visit|Entry category|Why are you travelling?;visa|entry class|trip purpose|permit kind;Tourist|Business|Student|Transit|Work;reason
ip_address;technical;IP address|IPv4|Static address|Network address;ip|inet|ipv4|host addr;code;host
mac_address;technical;MAC address|Hardware address|Physical address|Ethernet ID;mac|hwaddr|ether|bssid;code
netmask;technical;Subnet mask|Netmask|Network prefix|CIDR;subnet|netmask|cidr|prefix len;code
gateway;technical;Default gateway|Router|Next hop|Upstream route;gateway|gw|router|next hop;code
dns;technical;DNS server|Name server|Resolver|Primary DNS;dns|nameserver|resolver|ns1;code;host
ssid;technical;Network name|SSID|Wi-Fi name|Wireless network;network name|ssid|wifi|wlan;word;record_name
wifi_security;technical;Security mode|Encryption|Wireless protection|Cipher;security|encryption|cipher|auth mode;Open|WEP|WPA2|WPA3
protocol;technical;Protocol|Connect using|Transport|Connection type;protocol|proto|scheme|transport;TCP|UDP|HTTPS|SSH|FTP
vlan;technical;VLAN|VLAN ID|Network segment|802.1Q tag;vlan|vid|segment|dot1q;count
domain;technical;Domain|Domain name|Custom domain|DNS zone;domain|zone|apex|fqdn;word;host|website
proxy;technical;Proxy|Proxy server|Route traffic through|Relay;proxy|relay|upstream|via;url
log_level;technical;Log level|Verbosity|Logging|How much should be recorded?;log level|verbosity|trace|diagnostics;Debug|Info|Warning|Error|Fatal;level
retries;technical;Retries|Maximum attempts|Retry limit|How many times should we try?;retries|attempts|max tries|redeliveries;count
retention;technical;Retention (days)|Keep for|Delete after|How long should we keep it?;retention|ttl|keep days|purge after;count
quota;technical;Storage quota|Disk space|Space allowed|Capacity (GB);quota|disk|gb|allowance;count;capacity
memory;technical;Memory|RAM|Memory limit|RAM (GB);memory|ram|mem|heap;count
cores;technical;CPU cores|Processors|vCPUs|Compute units;cores|vcpu|processors|ncpu;count
replicas;technical;Replicas|Instances|Number of nodes|Scale to;replicas|instances|scale|workers;count
repository;technical;Repository|Git URL|Source code|Clone from;repository|repo|git remote|scm;url;website
git_branch;technical;Branch|Git ref|Build from|Default branch;branch|ref|head|trunk;word;reference
folder;technical;Folder|Directory|Save to|Where should files go?;folder|dir|path|output location;word
http_method;technical;Method|HTTP verb|Request type|Send as;method|verb|action|operation;GET|POST|PUT|PATCH|DELETE;issue_type
encoding;technical;Encoding|Character set|Code page|Text format;encoding|charset|codepage|enc;UTF-8|UTF-16|ASCII|Latin-1
delimiter;technical;Delimiter|Separator|Split columns by|Field divider;delimiter|sep|divider|split on;Comma|Tab|Semicolon|Pipe
client_id;technical;Client ID|Application ID|Consumer key|OAuth app;client id|app identifier|consumer|oauth app;code;api_key
device_name;technical;Device name|Friendly name|Computer name|What do you call this device?;device|machine|gadget|unit label;word;record_name|host
device_type;technical|support;Device type|Hardware|Equipment|What are you using?;device type|hardware|form factor|equipment;Laptop|Desktop|Phone|Tablet|Printer
imei;technical;IMEI|Handset ID|Equipment identity|Phone identifier;imei|handset id|meid|esn;digits;serial
asset_tag;technical|work;Asset tag|Inventory number|Equipment ID|Number on the sticker;asset|inventory no|sticker|equipment id;code;serial
error_code;technical|support;Error code|Fault number|Code on screen|Which error do you see?;error|fault|errno|failure id;code
cost_centre;work|finance;Cost centre|Charge to|Budget code|Ledger account;cost center|gl|charge code|ledger;code
notice;work;Notice period|Availability|Can start in|How soon could you join?;notice|availability|lead time|joinable in;Immediately|2 weeks|1 month|3 months
work_mode;work;Work arrangement|Workplace type|Remote or office?|Where would you like to work?;work mode|remote|presence|onsite;On site|Hybrid|Remote|Field
shift;work;Shift|Rota|Duty period|When can you work?;shift|rota|roster|duty;Morning|Afternoon|Evening|Night
hourly_rate;work|finance;Hourly rate|Pay per hour|Billing rate|What do you charge an hour?;hourly rate|per hour|wage|billable;amount;salary|price
referee;work|education;Referee|Reference contact|Recommended by|Who can vouch for you?;referee|recommender|endorser|sponsor;fullName;reference
expense_type;work|finance;Expense type|Spend category|Claim for|What was it spent on?;expense|spend kind|claim category|cost class;Travel|Meals|Lodging|Supplies|Training;category
goals;work|education;Objectives|Goals|Aims|What do you hope to achieve?;objectives|goals|okr|targets;sentence
payment_terms;finance;Payment terms|Credit period|Pay within|Settlement;terms|net days|credit period|settlement;On receipt|Net 15|Net 30|Net 60
swift;finance;SWIFT code|BIC|Bank identifier|SWIFT/BIC;swift|bic|bank id|wire code;code;sort_code
interest;finance;Interest rate|APR|Annual rate|Yield (%);interest|apr|yield|pct;count
loan_term;finance;Loan term|Repayment period|Months to repay|How long do you need?;term|tenor|months|payback;count;duration
deposit;finance|property;Deposit|Down payment|Paid upfront|How much can you put down?;deposit|down payment|upfront|bond;amount
outgoings;finance;Monthly outgoings|Living costs|Expenses|What do you spend each month?;outgoings|expenses|spending|expenditure;amount
turnover;finance|work;Turnover|Annual revenue|Gross sales|What did the business take?;turnover|revenue|sales|receipts;amount;income
excess;finance;Excess|Deductible|Your share of a claim|Voluntary excess;excess|deductible|copay|out of pocket;amount
donation;finance;Donation|Your gift|Contribution|How much would you like to give?;donation|gift|pledge|contribution;amount;amount
company_number;official|work;Company number|Business registration|Register entry|Incorporation no.;company number|crn|abn|registry id;code
legal_form;official|work;Legal structure|Entity type|Kind of business|How is it set up?;legal form|entity|incorporation|org type;Sole trader|Partnership|Limited company|Charity
benefit;official;Benefit|Support you receive|Allowance|Which payment do you get?;benefit|welfare|entitlement|assistance;Pension|Housing|Disability|Unemployment|None
household;official|property;Household size|Occupants|People at this address|How many live with you?;household|occupants|residents|family members;count;guests
ethnicity;official|health;Ethnic group|Ethnicity|Background|Which best describes your heritage?;ethnicity|race|heritage|ancestry;Asian|Black|Mixed|White|Other
council;official;Local authority|Council|Borough|Who collects your bins?;authority|council|borough|lga;city;county
permit;official;Permit number|Authorisation no.|Certificate number|Approval ID;permit|cert no|authorization|approval id;code;licence
court;official;Court|Tribunal|Jurisdiction|Where will it be heard?;court|tribunal|forum|jurisdiction;city
defendant;official;Defendant|Respondent|Other party|Who is the claim against?;defendant|respondent|opponent|accused;fullName
claimant;official;Claimant|Plaintiff|Petitioner|Who is making the claim?;claimant|plaintiff|petitioner|complainant;fullName;full_name
lawyer;official;Solicitor|Attorney|Legal representative|Who acts for you?;solicitor|counsel|lawyer|attorney;fullName
witness;official;Witness|Seen by|Witness name|Who saw it happen?;witness|observer|bystander|attested by;fullName
incident_date;official|support;Date of incident|Occurred on|Date of loss|When did it happen?;incident date|occurred at|happened|loss dt;date;date
spouse;person|official;Spouse|Partner's name|Husband or wife|Who are you married to?;spouse|partner|significant other|married to;fullName
child_name;education|person;Child's name|Pupil|Student name|Who are you enrolling?;child|pupil|learner|kid;fullName;children|full_name
year_group;education;Year group|Grade|Form|Which class are they in?;year group|grade|form|cohort;Reception|Year 1|Year 2|Year 3|Year 4;year|cabin
teacher;education;Teacher|Tutor|Instructor|Who takes the class?;teacher|tutor|lecturer|instructor;fullName
semester;education;Semester|Term|Intake|When will you begin studying?;semester|term|intake|session;Autumn|Winter|Spring|Summer
credits;education;Credits|Credit hours|ECTS|Study load;credits|ects|load|points;count
exam_mark;education;Mark|Test score|Result|What did you get?;mark|score|result|gpa;count;rating
diagnosis;health;Diagnosis|Medical condition|Illness|What are you being treated for?;diagnosis|dx|ailment|icd;phrase;symptoms|condition
dose;health;Dose|Strength|Dosage (mg)|How much do you take?;dose|mg|strength|posology;count
pharmacy;health;Pharmacy|Chemist|Dispensary|Where do you collect prescriptions?;pharmacy|chemist|drugstore|dispenser;company
clinic;health;Clinic|Surgery|Medical practice|Where are you registered?;clinic|practice|hospital|facility;company
specialty;health;Specialty|Clinical service|Refer to|Which specialist do you need?;specialty|discipline|service line|referred to;Cardiology|Dermatology|Neurology|Paediatrics;department
pulse;health;Pulse|Heart rate|Beats per minute|Resting pulse;pulse|bpm|hr|heart rate;count
access_needs;health|event;Access needs|Adjustments|Assistance required|Do you need any support?;accessibility|accommodations|disability|special assistance;sentence
pet_name;health|person;Pet's name|Animal|Name of animal|What is your pet called?;pet|animal|companion|dog name;given
species;health;Species|Type of animal|Pet type|What kind of pet?;species|animal kind|creature|pet type;Dog|Cat|Rabbit|Bird|Horse
member_number;account|event;Membership number|Member no.|Club ID|Library card;membership no|club id|patron|subscriber id;code;policy|loyalty
sport;event;Sport|Activity|Discipline|What would you like to play?;sport|activity|game|discipline;Tennis|Football|Swimming|Running|Golf
squad;event;Team name|Club|Squad|Who do you play for?;team|club|squad|side;company;department
organiser;event;Organiser|Hosted by|Convenor|Who is running it?;organizer|host|chair|coordinator;fullName;host
agenda;event|work;Agenda|Programme outline|Items to discuss|What will be covered?;agenda|outline|talking points|rundown;sentence
occasion;event;Occasion|Celebration|Type of party|What are you celebrating?;occasion|celebration|event kind|function;Birthday|Wedding|Anniversary|Graduation
reminder;event;Reminder|Alert|Notify me|When should we remind you?;reminder|alarm|alert before|nudge;10 minutes|1 hour|1 day|1 week
floor_area;property;Floor area|Square footage|Living space|How big is it?;area|sqft|sqm|footage;count
landlord;property;Landlord|Property owner|Lessor|Who do you rent from?;landlord|lessor|proprietor|letting agent;fullName
heating;property;Heating|Heat source|Boiler type|How is your home kept warm?;heating|hvac|boiler|heat source;Gas|Electric|Oil|Heat pump
parking;property;Parking|Car space|Vehicle storage|Where is the car kept?;parking|garaging|car space|kept overnight;Garage|Driveway|Street|None
meter_reading;property;Meter reading|Current reading|Units shown|What does the dial say?;reading|kwh|usage|consumption;digits
move_in;property;Move-in date|Tenancy start|Available from|When would you like the keys?;move in|lease start|occupancy|possession;date;start_date|date
campaign;content|work;Campaign|Promotion name|Marketing drive|Which push is this for?;campaign|utm|initiative|promo title;phrase;project
sender_name;content|technical;Sender name|From name|Send as|Who should it appear to come from?;sender|from|mailer|originator;fullName;full_name|origin
cc_email;support|work;CC|Copy to|Also notify|Who else should get it?;cc|carbon copy|watcher|also send;email;card_number
button_text;content;Button text|Call to action|Link wording|What should the button say?;button|cta|action label|anchor;phrase
font;content;Font|Typeface|Lettering|Text style;font|typeface|face|typography;Arial|Georgia|Helvetica|Verdana
alignment;content;Alignment|Justify|Text position|Placement;alignment|justify|float|placement;Left|Centre|Right|Justified
orientation;content;Orientation|Page direction|Rotation|Which way up?;orientation|rotation|direction|aspect;Portrait|Landscape|Square|Automatic
paper;content;Paper size|Sheet|Print on|Media;paper|sheet|media|stationery;A3|A4|A5|Letter|Legal;size
video_quality;content|technical;Resolution|Video quality|Definition|How sharp should it be?;resolution|quality|definition|res;480p|720p|1080p|4K;remedy
date_format;account;Date format|Show dates as|Calendar style|Date pattern;date format|pattern|strftime|datefmt;DD/MM/YYYY|MM/DD/YYYY|YYYY-MM-DD|DD.MM.YYYY;format
social_handle;person|content;Social handle|Instagram|Twitter|Where can we follow you?;social|instagram|twitter|ig;username;username
hobbies;person;Hobbies|Interests|Pastimes|What do you do for fun?;hobbies|interests|leisure|likes;phrase
name_suffix;person;Suffix|Post-nominals|Generation|Letters after your name;suffix|postnominal|generational|name ending;Jr|Sr|II|III|PhD
religion;person|official;Religion|Faith|Belief|Do you follow a faith?;religion|faith|creed|denomination;Christian|Muslim|Hindu|Jewish|Buddhist|None
landmark;address;Landmark|Near|Cross street|What is close by?;landmark|nearby|cross street|poi;phrase
po_box;address;PO box|Postal box|Mailbox number|Private bag;po box|pob|mailbox|postbus;digits
door_code;address|property;Door code|Gate entry|Buzzer|How do we get in?;door code|buzzer|keypad|intercom;digits;pin
latitude;address|technical;Latitude|Lat.|Degrees north|Y coordinate;latitude|lat|northing|geo y;amount
longitude;address|technical;Longitude|Long.|Degrees east|X coordinate;longitude|lng|easting|geo x;amount
radius;address|property;Distance|Search radius|Within|How far will you travel?;distance|radius|range|proximity;count
storeys;property;Storeys|Floors|Levels|How many floors are there?;storeys|floors|levels|stories;count
year_built;property;Year built|Construction date|Completed in|When did it go up?;year built|constructed|erected|vintage;year;year
furnishing;property;Furnishing|Furniture|Comes with|Is it furnished?;furnishing|furniture|fit out|contents;Furnished|Part furnished|Unfurnished|Negotiable
land_parcel;property|official;Parcel number|Title number|Land registry ID|Plot;parcel|apn|cadastral|plot;code;tracking
energy_rating;property;Energy rating|Efficiency band|EPC|Performance class;energy|epc|efficiency|band;A|B|C|D|E;rating
waste_type;property|official;Waste type|Which bin was missed?|Refuse stream|Rubbish;waste|refuse|stream|garbage;Household|Recycling|Garden|Food
tenant;property;Tenant|Lessee|Renter|Who will live there?;tenant|lessee|renter|occupier;fullName
filing_status;official|finance;Filing status|Filing as|Taxpayer class|How are you submitting your return?;filing|return type|taxpayer class|assessed as;Single|Joint|Separate|Head of household;marital_status|status
tax_year;official|finance;Tax year|Fiscal period|Year of assessment|Which return is this?;tax year|fy|fiscal|assessment period;year;year
penalty;official;Penalty notice number|Citation|PCN|Number on your fine;penalty|pcn|citation|fine id;code;reference
plea;official;Plea|Your response to the charge|How do you plead?|Admission;plea|response|pleading|admits;Guilty|Not guilty|No contest|Undecided
issuer;official;Issuing authority|Issued by|Granting office|Who gave you the document?;authority|issuer|granted by|agency;company;council
executor;official;Executor|Estate administrator|Trustee|Who will carry out the will?;executor|trustee|fiduciary|personal rep;fullName
death_date;official;Date of death|Died on|Deceased|When did they pass away?;death date|dod|died|deceased on;date;date
contract_no;work|finance;Contract number|Agreement ID|Deal reference|Which agreement?;contract|agreement|deal id|msa;code;reference
client;work;Client|Customer|Account|Who is the work for?;client|customer|account|buyer;company;company
deal_stage;work;Pipeline stage|Sales phase|Opportunity step|Where is the deal?;pipeline|funnel|phase|opportunity;Lead|Qualified|Proposal|Won|Lost;status
probability;work;Probability|Chance of winning|Confidence (%)|How likely is it?;probability|likelihood|odds|confidence;count
commission;work|finance;Commission|Agent's cut|Referral fee|Percentage earned;commission|cut|rev share|brokerage;count
bonus;work;Bonus|Incentive pay|Variable pay|Performance award;bonus|incentive|variable comp|award;amount
seniority;work;Seniority|Career level|Job grade|Band;seniority|grade|band|rank;Junior|Mid|Senior|Lead|Director;level
leaving_reason;work;Reason for leaving|Why did you move on?|Exit cause|Separation;leaving reason|exit|termination|why left;Resigned|Redundancy|Retired|Dismissed;reason
milestone;work|technical;Milestone|Sprint|Iteration|Planned for;milestone|sprint|iteration|cycle;phrase
effort;work|technical;Estimate|Story points|Effort|How big is the task?;estimate|points|effort|complexity;count;hours
reviewer;work|content;Reviewer|Approver|Checked by|Who signs it off?;reviewer|approver|sign off|checker;fullName;manager
credit_limit;finance;Credit limit|Maximum balance|Overdraft|How much may they owe?;credit limit|overdraft|max balance|exposure;amount
opening_balance;finance;Opening balance|Brought forward|Starting funds|What is in it now?;balance|brought forward|initial funds|carryover;amount
ticker;finance;Ticker|Stock symbol|Security|Which share?;ticker|symbol|instrument|isin;code
risk;finance;Risk appetite|Investment style|Attitude to loss|How bold are you?;risk|tolerance|investor profile|strategy;Cautious|Balanced|Growth|Aggressive
gratuity;payment;Tip|Gratuity|Service charge|Add something for the staff;tip|gratuity|service|extra;amount
instalments;payment;Instalments|Number of payments|Split into|Spread over how many?;installments|emi|splits|payment count;count
flavour;shop;Flavour|Taste|Variety|Which would you like to try?;flavor|taste|variety|filling;Vanilla|Chocolate|Lemon|Strawberry
servings;content|shop;Servings|Portions|Feeds|How many does it serve?;servings|portions|yield|feeds;count;guests
ingredients;content|shop;Ingredients|Contains|Made with|What goes in it?;ingredients|contents|components|recipe items;sentence
vessel;shop|travel;Vessel|Ship name|Boat|Sailing on;vessel|ship|boat|craft;word
engine_size;travel;Engine size|Displacement|Cubic capacity|Motor (cc);engine|displacement|cc|cubic capacity;digits
brightness;technical;Brightness|Backlight|Screen level|Dim to;brightness|backlight|luminance|dimmer;count
temperature;technical|health;Temperature|Degrees|Thermostat|How warm?;temperature|temp|celsius|degrees;count
bandwidth;technical;Bandwidth|Speed limit|Throughput|Rate (Mbps);bandwidth|mbps|throughput|speed;count
firewall_action;technical;Rule action|Verdict|When matched|What should happen to the traffic?;action|verdict|policy|on match;Allow|Deny|Drop|Reject;http_method
vaccine;health;Vaccine|Immunisation|Jab|Which shot do you need?;vaccine|immunization|jab|shot;Flu|COVID-19|Tetanus|Measles
study_mode;education;Mode of study|Attendance pattern|Delivery|How will you learn?;study mode|attendance|modality|delivery;Full-time|Part-time|Online|Evening;employment
thesis;education;Thesis title|Dissertation|Research topic|What are you investigating?;thesis|dissertation|research|paper;phrase;title
instrument;education|event;Instrument|What do you play?|Section|Lessons in;instrument|plays|section|lesson;Piano|Guitar|Violin|Drums|Flute
`);
