// What forms ask for, commonest first.
import type { Concept, Topic } from "./entries.js";
import { MORE_CONCEPTS } from "./more-concepts.js";
import { rows, shapeOrOptions } from "./rows.js";
import { WORDINGS } from "./wordings.js";

// id; topics; labels; keys; values; clashes (written on one side only)
const TABLE = rows(`
email;person|account|support;Email|Email address|E-mail|Your email|What is your email address?|E-mail address|Work email|Contact email|Enter your email|Email ID|Where should we email you?;email|email address|mail|e mail|user email|contact email|email addr|email id;email
first_name;person|account;First name|Given name|Forename|First|Your first name|What is your first name?|Given names|First name(s)|Legal first name;first name|firstname|fname|given name|first|forename|given|f name;given
last_name;person|account;Last name|Surname|Family name|Last|Your last name|What is your last name?|Your surname|Legal last name|Last name or family name;last name|lastname|lname|surname|family name|last|family|l name;family
full_name;person|support;Full name|Name|Your name|What is your name?|Contact name|What is your full name?|First and last name|Customer name|Your full name|Legal name;name|full name|fullname|your name|contact name|customer name|person;fullName;first_name|last_name|middle_name
password;account;Password|Your password|Enter your password|Account password|Passphrase|Enter password|Login password|User password;password|pass|pwd|passwd|pw|user password|passphrase;password;new_password|current_password
username;account|technical;Username|User name|Login|User ID|Login name|Account name|Choose a username|User|Your username|Sign-in name;username|user|user name|login|user id|uname|userid|handle|login name;username
phone;person|support;Phone|Phone number|Telephone|Telephone number|Contact number|Tel|What is your phone number?|Daytime phone|Your phone|Phone no.|What number can we call you on?;phone|phone number|tel|telephone|contact number|phone no|telephone number|ph;phone
address1;address;Address|Address line 1|Street address|Street|Address 1|Building and street|Number and street|What is your address?|Home address|Mailing address|First line of address;address|street|address line 1|addr1|street address|address1|addr|line1|address 1;street
city;address;City|Town or city|Town|City / Town|Suburb|Locality|Which city do you live in?|Post town|Municipality;city|town|locality|city name|town city|suburb|address city;city
postcode;address;Postcode|ZIP code|Postal code|Zip|ZIP / Postal code|Post code|What is your postcode?|Zipcode;zip|postcode|postal code|zip code|zipcode|post code|postal|postalcode;postcode
country;address|travel;Country|Country / Region|Country of residence|Which country do you live in?|Select your country|Country or territory|Your country|Nation;country|country name|nation|residence country|ctry|address country;United States|United Kingdom|Canada|Australia|Argentina|Austria|Belgium|Brazil|Chile|China|Denmark|Egypt|Finland|France|Germany|Greece|India|Indonesia|Ireland|Italy|Japan|Kenya|Mexico|Netherlands|New Zealand|Nigeria|Norway|Poland|Portugal|Singapore|South Africa|South Korea|Spain|Sweden|Switzerland|Vietnam
state;address;State|State / Province|US state|State or territory|Which state do you live in?|Select a state|Your state|State / Region;state|province|us state|state name|region|address state;Alabama|Alaska|Arizona|California|Colorado|Connecticut|Florida|Georgia|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Maine|Maryland|Massachusetts|Michigan|Minnesota|Montana|Nevada|New Jersey|New York|North Carolina|Ohio|Oregon|Pennsylvania|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin;county
message;support;Message|Your message|How can we help?|Enquiry|Your question|Inquiry|What would you like to tell us?|Message text|Write your message;message|msg|enquiry|inquiry|question|message body|text;sentence;comment|body|description|notes
subject;support;Subject|Subject line|Regarding|What is this about?|Message subject|Re|Topic|Email subject;subject|subj|subject line|topic|regarding|re;phrase;title
company;work|address;Company|Company name|Organisation|Organization|Business name|Employer|Organisation name|Who do you work for?|Firm;company|company name|organization|organisation|org|business|employer|firm;company
address2;address;Address line 2|Address 2|Apartment, suite, etc.|Apt / Suite|Flat or unit|Street address line 2|Second line of address|Apartment|Unit;address line 2|addr2|address2|apartment|apt|suite|line2|unit|address 2;street
birth_date;person|health|official;Date of birth|Birth date|Birthday|What is your date of birth?|DOB|When were you born?|Born on|Birthdate;dob|date of birth|birth date|birthday|birthdate|born|bday;date;age|day|month|year
new_password;account;New password|Choose a new password|Create a password|Enter a new password|Your new password|Set a password|Choose a password|Change password to;new password|new pass|new pwd|newpassword|password new|new pw|new;password
current_password;account;Current password|Old password|Existing password|Your current password|Enter your current password|Previous password|Your old password|Present password;current password|old password|old pass|current pwd|existing password|old pw|current|old;password
search;content|shop;Search|Keywords|Search for|What are you looking for?|Search this site|Find|Search terms|Query;search|query|q|keywords|search term|keyword|term;phrase
title;content;Title|Headline|Post title|Article title|Page title|Heading|Give it a title|Entry title;title|headline|post title|heading|article title|page title;phrase;honorific|job_title
description;content|shop|work;Description|Details|Short description|Describe it|More details|Tell us more|Full description|Can you provide more detail?;description|desc|details|descr|detail|long description;sentence;summary
card_number;payment;Card number|Credit card number|Credit card|Debit or credit card number|Long card number|Card no.|What is your card number?|Card #;card number|cc number|card|ccnum|credit card|card no|pan|cc;digits
card_name;payment;Name on card|Cardholder name|Cardholder|Card holder's name|Name as it appears on the card|Card owner|Name on the card|Whose name is on the card?;name on card|cardholder|cc name|card name|cardholder name|card holder;fullName;full_name
cvc;payment;CVV|CVC|Security code|Card security code|CVV2|Card verification value|3 digits on the back|CSC;cvc|cvv|security code|csc|cc cvv|card code|cvv2;digits
expiry;payment|official;Expiry date|Expiration|Expiration date|Expires|Valid until|Valid thru|Exp. date|When does it expire?;expiry|expiration|exp|exp date|expiry date|expires|cc exp;date;end_date|expiry_month|expiry_year
day;person|official|event;Day|DD|Day of month|Day of birth|Birth day|Day (DD)|Which day?|Day number;day|dd|birth day|dob day|day of month|day of birth;day
month;person|official|event;Month|MM|Month of birth|Birth month|Month (MM)|Which month?|Month number|Month of year;month|mm|birth month|dob month|mon|month of birth;month
year;person|official|event;Year|YYYY|Year of birth|Birth year|Year (YYYY)|Which year?|What year?|Calendar year;year|yyyy|birth year|dob year|yr|year of birth;year
mobile;person;Mobile|Mobile number|Cell phone|Mobile phone|Cell|What is your mobile number?|Cell number|Mobile phone number;mobile|cell|mobile number|cell phone|mobile phone|mob|cellphone;phone
middle_name;person|official;Middle name|Middle names|Middle|Middle name(s)|Your middle name|Other given names|What is your middle name?|Additional name;middle name|middle|mname|middlename|additional name|middle names;given
county;address;County|Province|Region|County or state|State / County|District|Which county do you live in?|Province or territory;county|province|region|district|state|area;city
honorific;person;Title|Salutation|Prefix|Honorific|Name prefix|Your title|How should we address you?|Form of address;title|salutation|prefix|honorific|name prefix|name title;Mr|Mrs|Ms|Miss|Mx|Dr|Prof
gender;person|health;Gender|Sex|What is your gender?|Gender identity|Your gender|What is your sex?|I identify as|Select gender;gender|sex|gender identity|user gender|person gender|patient sex;Female|Male|Non-binary|Other|Prefer not to say
job_title;work;Job title|Position|Occupation|Your position|What is your job title?|Designation|Profession|What do you do?;job title|position|occupation|job|designation|profession|title;phrase;role
website;work|person|content;Website|URL|Web site|Homepage|Website address|Your website|Link|Web address;website|url|site|homepage|web|link|website url;url
quantity;shop;Quantity|Qty|How many?|Number of items|Units|How many do you need?|Order quantity|No. of units;quantity|qty|count|units|how many|num items;count;stock
price;shop|property;Price|Unit price|Cost|Sale price|Price per item|Retail price|How much does it cost?|List price;price|cost|unit price|sale price|list price|retail price;amount;amount
amount;finance|payment;Amount|Total|Payment amount|How much?|Sum|Amount to pay|Total amount|How much do you want to pay?;amount|amt|total|sum|payment amount|total amount;amount
start_date;event|work|travel;Start date|From date|Starts|Begins on|Starting on|When does it start?|Date from|First day|Effective from;start date|start|from date|begin|date from|starts at|begin date;date
end_date;event|work|travel;End date|To date|Ends|Until|Finish date|When does it end?|Date to|Last day;end date|end|to date|until|date to|ends at|finish;date
date;event|health|finance;Date|Preferred date|Choose a date|Appointment date|Event date|Booking date|Which date?|Select a date;date|when|event date|booking date|appointment date|preferred date;date;start_date|end_date|due_date|birth_date|day|publish_date
time;event|health;Time|Preferred time|What time?|Choose a time|Appointment time|Time of day|Time slot|Booking time;time|hour|time slot|slot|preferred time|appointment time;time;start_time|end_time
comment;support|content;Comments|Comment|Your comment|Feedback|Leave a comment|Any other comments?|Your feedback|How could we improve?;comment|comments|feedback|comment text|reply|user comment;sentence;notes
notes;work|shop|health;Notes|Note|Additional information|Remarks|Anything else we should know?|Internal notes|Order notes|Special requests;notes|note|remarks|additional info|extra info|special requests;sentence
age;person|health;Age|Your age|How old are you?|Age in years|What is your age?|Current age|Age (years)|Age at last birthday;age|years old|user age|age years|current age|how old;count
category;content|shop;Category|Section|Choose a category|Filed under|Main category|Which category?|Classification|Product category;category|cat|section|category name|classification|main category;General|News|Books|Clothing|Electronics|Garden|Health|Sport|Toys|Travel
status;content|work;Status|Current status|Stage|Record status|What is the status?|Set status|Workflow state|Progress;status|stage|current status|record status|workflow state|progress;Draft|Pending|In progress|Approved|Closed|Archived
role;account|work;Role|User role|Access level|Permissions|Permission level|Assign a role|User type|Which role do they have?;role|user role|access level|permission|user type|access;Administrator|Editor|Author|Member|Viewer|Guest
language;account|content;Language|Preferred language|Locale|Display language|Interface language|Which language do you prefer?|Your language|Site language;language|lang|locale|preferred language|ui language|lng;English|French|German|Spanish|Italian|Portuguese|Dutch|Japanese|Welsh
display_name;account;Display name|Nickname|Preferred name|Public name|What should we call you?;display name|nickname|nick|alias|preferred name;given;full_name
bio;account|person;Bio|About you|Biography|Tell us about yourself|About me;bio|about|biography|about me;sentence;description
verification_code;account;Verification code|One-time code|Enter the code we sent|Authentication code;code|otp|verification code|auth code;digits;cvc|coupon|pin|invite_code
pin;account|finance;PIN|PIN code|Passcode;pin|pin code|passcode;digits
security_question;account;Security question|Secret question|Choose a question;security question|secret question|recovery question;First pet|Childhood street|First school|Favourite food
security_answer;account;Answer|Security answer|Secret answer;answer|security answer|secret answer;word
invite_code;account;Invitation code|Referral code|Invite code;invite code|referral code|invite;code
recovery_email;account;Recovery email|Alternative email|Backup email|Secondary email;recovery email|alt email|backup email|email2;email
timezone;account|event;Time zone|Timezone|Your time zone;timezone|tz|time zone;UTC|Europe/London|Europe/Paris|America/New_York|America/Chicago|Asia/Tokyo
theme;account;Theme|Appearance|Colour scheme;theme|appearance|color scheme;Light|Dark|System|High contrast
plan;account|payment;Plan|Subscription|Choose a plan|Membership level;plan|tier|subscription|membership;Free|Basic|Standard|Pro|Enterprise
account_type;account|finance;Account type|Type of account|What kind of account?;account type|acct type|account kind;Personal|Business|Joint|Savings
frequency;account|finance;Frequency|How often?|Repeat|Billing cycle;frequency|freq|interval|recurrence;Daily|Weekly|Monthly|Quarterly|Yearly|Never
contact_method;support|person;Preferred contact method|How would you like to be contacted?|Contact me by|Contact preference;contact method|contact by|contact preference|channel;Email|Phone|Text message|Post
referral_source;support|shop;How did you hear about us?|Source|Where did you find us?;source|referral|heard from|lead source;Search engine|Friend|Social media|Advert|Other
yes_no;official|support|person;Have you used this service before?|Are you an existing customer?|Have you been here before?|Are you a returning customer?|Do you already have an account?;existing customer|returning|used before|is customer;Yes|No
changed_name;official;Have you changed your name?|Has your name changed?|Have you been known by another name?;changed name|name changed|has other name;Yes|No
right_to_work;work|official;Do you have the right to work here?|Are you authorized to work?|Eligible to work;right to work|work authorization|eligible;Yes|No
smoker;health;Do you smoke?|Smoker|Do you use tobacco?;smoker|smokes|tobacco;Yes|No
attending;event;Will you attend?|Are you coming?|RSVP|Attendance;attending|rsvp|attendance;Yes|No|Maybe
recommend;support;Would you recommend us?|Recommend to a friend|Would you recommend this product?;recommend|would recommend|recommendation;Yes|No|Not sure
pronouns;person;Pronouns|Your pronouns|Which pronouns do you use?;pronouns|pronoun|preferred pronouns;she/her|he/him|they/them
marital_status;person|official;Marital status|Relationship status|What is your marital status?;marital status|marital|civil status;Single|Married|Divorced|Widowed|Separated;status
nationality;official|travel;Nationality|Citizenship|What is your nationality?;nationality|citizenship|citizen of;British|Irish|American|Canadian|French|Indian|Other
birthplace;official;Place of birth|Birthplace|Where were you born?;birthplace|place of birth|pob;city
previous_name;official;Previous name|Maiden name|Former surname;previous name|maiden name|former name;family
passport;official|travel;Passport number|Passport no.|What is your passport number?;passport|passport number|passport no;code
national_id;official;National Insurance number|Social Security number|SSN|National ID;ssn|nino|national id|ni number;code
licence;official;Driving licence number|Driver's license|License number;license|licence number|drivers license;code
tax_id;finance|official;VAT number|Tax ID|Tax reference|EIN;vat|tax id|vat number|tin;code
reference;official|support;Reference number|Reference|Case number|Your reference|Booking reference;reference|ref|ref no|case id;code
issue_date;official|finance;Date of issue|Issued on|When was it issued?;issue date|issued|issued on;date;date
id_type;official;Document type|Type of ID|Proof of identity;id type|document type|doc type;Passport|Driving licence|Identity card|Residence permit
signature;official;Signature|Signed by|Type your name to sign;signature|signed by|signer;fullName
emergency_name;health|person;Emergency contact|Next of kin|Emergency contact name;emergency contact|next of kin|emergency name;fullName
emergency_phone;health|person;Emergency phone|Emergency contact number|Next of kin's phone;emergency phone|emergency tel|emergency number;phone
relationship;person|health;Relationship|Relationship to you|How do you know them?;relationship|relation|related as;Parent|Partner|Sibling|Child|Friend
fax;work;Fax|Fax number|Facsimile;fax|fax number|fax no;phone
extension;work;Extension|Ext.|Phone extension;extension|ext|extn;digits
house_number;address|property;House number|Building number|House no.;house number|house no|building number;count
address_type;address;Address type|Type of address|Save address as;address type|address label|addr type;Home|Work|Other
billing_address;address|payment;Billing address|Invoice address|Bill to;billing address|billing street|bill to;street;address1
shipping_address;address|shop;Shipping address|Delivery address|Ship to;shipping address|delivery address|ship to;street;address1
delivery_notes;address|shop;Delivery instructions|Instructions for the driver|Where should we leave it?;delivery instructions|instructions|delivery notes;sentence;notes
shipping_method;shop;Shipping method|Delivery option|Delivery speed|How should we send it?;shipping|shipping method|delivery|delivery method;Standard|Express|Next day|Collect in store
payment_method;payment;Payment method|Pay with|How would you like to pay?|Payment;payment method|payment|pay by|payment type;Credit card|Debit card|PayPal|Bank transfer|Cash
card_type;payment;Card type|Card brand|Type of card;card type|cc type|card brand;Visa|Mastercard|American Express|Discover
expiry_month;payment;Expiry month|Expiration month|Exp. month;exp month|expiry month|cc month;month;month
expiry_year;payment;Expiry year|Expiration year|Exp. year;exp year|expiry year|cc year;year;year
coupon;shop|payment;Promo code|Coupon|Discount code|Voucher code;coupon|promo|promo code|voucher|discount code;code
currency;finance|shop;Currency|Default currency|Which currency?;currency|ccy|currency code;USD|EUR|GBP|JPY|CAD|AUD
account_number;finance|payment;Account number|Bank account number|Account no.;account number|acct|account no;digits
sort_code;finance|payment;Sort code|Routing number|Branch code;sort code|routing number|routing;digits
iban;finance;IBAN|International bank account number|Your IBAN;iban|iban number|bank iban;code;account_number
bank;finance;Bank|Bank name|Name of bank or building society;bank|bank name|financial institution;company
recipient;finance|shop;Recipient|Payee|Beneficiary|Recipient's name|Who is it for?;recipient|payee|beneficiary|recipient name;fullName
income;finance|official;Annual income|Household income|How much do you earn?;income|annual income|earnings;amount;salary
budget;finance|work;Budget|Estimated budget|What is your budget?;budget|max spend|estimated budget;amount
invoice;finance;Invoice number|Invoice no.|Invoice #;invoice|invoice number|inv no;code
due_date;finance|work;Due date|Deadline|Due by|When is it due?;due date|due|deadline;date;end_date
tax_rate;finance|shop;Tax rate|VAT rate|Tax (%);tax rate|tax|vat rate;count
discount;shop|finance;Discount|Percent off|Discount (%);discount|percent off|reduction;count;coupon
product;shop;Product name|Product|Item|Item name|Name;product|product name|item|item name|name;phrase;title
record_name;content|technical|work;Name|Group name|Label|List name;name|label|group name;phrase;first_name|last_name|project|event_name|display_name|title
sku;shop;SKU|Product code|Item number|Part number;sku|product code|part no|item code;code
brand;shop;Brand|Manufacturer|Make;brand|manufacturer|make;company
model;shop|technical;Model|Model name|Model number;model|model name|model no;code
supplier;shop|finance;Supplier|Vendor|Merchant;supplier|vendor|merchant;company
stock;shop;Stock|Inventory|Number in stock;stock|inventory|on hand;count
size;shop;Size|Choose a size|T-shirt size|What size?;size|shirt size|sz;XS|Small|Medium|Large|XL
colour;shop;Colour|Color|Pick a colour|Favorite color;color|colour|shade;Black|White|Red|Green|Blue|Yellow|Grey|Purple
condition;shop;Condition|Item condition|What condition is it in?;condition|item condition|cond;New|Used|Refurbished|Damaged
weight;shop|health;Weight|Weight (kg)|Weight in pounds;weight|wt|weight kg;count
height;shop|health;Height|Height (cm)|How tall?;height|ht|height cm;count
width;shop;Width|Width (cm)|How wide?;width|w|width cm;count
length;shop;Length|Length (cm)|Overall length;length|len|length cm;count
order_number;shop|support;Order number|Order ID|Order #;order number|order id|order|order no;code;reference
tracking;shop;Tracking number|Parcel number|Consignment number;tracking|tracking number|parcel id;code
return_reason;shop;Reason for return|Why are you returning it?|Return reason;return reason|reason|why;Too small|Too large|Faulty|Wrong item|Changed my mind
gift_message;shop;Gift message|Gift note|Message for the card;gift message|gift note|greeting;sentence;message
rating;support|shop;Rating|Your rating|How would you rate it?|Overall score;rating|score|rate;Excellent|Good|Average|Poor|Very poor
satisfaction;support;Satisfaction|How satisfied are you?|How did you feel about this service?;satisfaction|satisfied|experience rating;Very satisfied|Satisfied|Neutral|Dissatisfied|Very dissatisfied;rating
review;shop;Review|Your review|What did you think?;review|review text|opinion;sentence;comment
min_price;shop|property;Minimum price|Min price|Price from;min price|price min|lowest price;amount;price
max_price;shop|property;Maximum price|Max price|Price up to;max price|price max|highest price;amount;price|budget
sort;shop|content;Sort by|Order by|Sort results;sort|sort by|order by;Relevance|Newest|Oldest|Price|Name
body;content;Content|Body|Text|Post content;body|content|text|post body;sentence;description
summary;content|support;Summary|Excerpt|Abstract|Teaser;summary|excerpt|abstract;sentence
slug;content;Slug|Permalink|URL key;slug|permalink|url key;word
tags;content;Tags|Labels|Add tags;tags|tag|labels;word
author;content;Author|Written by|Byline;author|writer|author name;fullName
publisher;content;Publisher|Published by|Imprint;publisher|imprint|publisher name;company
isbn;content|education;ISBN|ISBN-13|Book number;isbn|isbn13|book id;digits
publish_date;content;Publication date|Published on|Release date;publish date|published at|pub date;date
visibility;content|technical;Visibility|Who can see this?|Audience;visibility|audience|visible to;Public|Private|Unlisted|Members only
caption;content;Caption|Alt text|Image caption;caption|alt|alt text;phrase
format;content|technical;Format|File format|Export as;format|file type|export format;PDF|CSV|JSON|XML|HTML
priority;support|work;Priority|Urgency|Severity|How urgent is it?;priority|prio|urgency|severity;Low|Normal|High|Urgent
issue_type;support;Issue type|Type of request|What do you need help with?|Type;issue type|type|request type|kind;Bug|Question|Feature request|Billing|Complaint;category
steps;support|technical;Steps to reproduce|What happened?|What were you doing?;steps|repro steps|what happened;sentence
reason;support|official|health;Reason|Purpose|Reason for request|Justification;reason|purpose|justification;sentence
assignee;work|support;Assignee|Assigned to|Owner|Who is responsible?;assignee|assigned to|owner;fullName
department;work|support;Department|Team|Division|Which department?;department|dept|team|division;Sales|Marketing|Engineering|Finance|Support|Human resources|Legal
manager;work;Manager|Line manager|Supervisor|Reports to;manager|supervisor|reports to;fullName
employee_id;work;Employee ID|Staff number|Payroll number;employee id|emp id|staff no;code
salary;work;Salary|Expected salary|Annual pay|Compensation;salary|pay|wage;amount
employment;work;Employment type|Contract type|Working pattern;employment type|contract|job type;Full-time|Part-time|Contract|Temporary|Internship
experience;work;Years of experience|Experience|How long have you worked in this field?;experience|years experience|yoe;count
industry;work;Industry|Sector|Line of business;industry|sector|business type;Retail|Technology|Healthcare|Education|Construction|Government
company_size;work;Company size|Number of employees|How big is your team?;company size|employees|headcount;1-10|11-50|51-200|201-1000|Over 1000;size
cover_letter;work;Cover letter|Why do you want this job?|Personal statement;cover letter|motivation|statement;sentence
skills;work|education;Skills|Key skills|Areas of expertise;skills|expertise|skill;phrase
linkedin;work;LinkedIn|LinkedIn profile|LinkedIn URL;linkedin|linkedin url|linkedin profile;url
project;work|technical;Project|Project name|Name your project;project|project name|proj;phrase;full_name
hours;work;Hours|Hours worked|Time spent;hours|hrs|time spent;count;duration|time
leave_type;work;Leave type|Type of absence|Kind of leave;leave type|absence|leave;Holiday|Sick leave|Parental leave|Unpaid
origin;travel;From|Origin|Leaving from|Departure city|Where from?;origin|from|departure city|from city;city;city|start_date
destination;travel;To|Destination|Going to|Where to?|Arrival city;destination|to|dest|to city;city;city|end_date
departure_date;travel;Departure date|Depart|Outbound|When are you leaving?;departure date|depart|outbound date;date;start_date|date
return_date;travel;Return date|Return|Coming back on;return date|return|inbound date;date;end_date|date
check_in;travel|property;Check-in|Check-in date|Arrival date;check in|checkin|arrival;date;start_date|date
check_out;travel|property;Check-out|Check-out date|Leaving on;check out|checkout|checkout date;date;end_date|date
guests;travel|event;Guests|Number of guests|Party size|How many people?|Passengers;guests|people|party size|pax;count;adults|quantity
adults;travel;Adults|Number of adults|How many adults?;adults|num adults|adult count;count
children;travel|person;Children|Number of children|Kids;children|kids|num children;count
room_type;travel;Room type|Room|Choose a room;room type|room|accommodation;Single|Double|Twin|Family|Suite
cabin;travel;Class|Cabin|Travel class;class|cabin|travel class;Economy|Premium economy|Business|First
trip_type;travel;Trip type|Journey type|Single or return?;trip type|trip|journey;One way|Round trip|Multi-city
seat;travel;Seat preference|Seat|Where would you like to sit?;seat|seating|seat pref;Window|Aisle|Middle
flight;travel;Flight number|Flight|Flight no.;flight|flight number|flight no;code
plate;travel|official;Registration number|License plate|Number plate|Vehicle registration;plate|reg|registration|license plate;code
diet;event|travel|health;Dietary requirements|Meal preference|Meal;diet|meal|dietary;None|Vegetarian|Vegan|Halal|Kosher|Gluten-free
event_name;event;Event name|Event|Event title|Name of the event;event|event name|event title;phrase;title|full_name
location;event|work;Location|Venue|Where?|Place;location|venue|place|loc;city;city
start_time;event;Start time|Starts at|Opening time;start time|time from|opens;time;start_date
end_time;event;End time|Ends at|Closing time;end time|time to|closes;time;end_date
duration;event;Duration|Duration (minutes)|How long?;duration|minutes|mins;count
capacity;event;Capacity|Maximum attendees|Places available;capacity|max attendees|places;count
ticket;event;Ticket type|Ticket|Admission;ticket|ticket type|admission;General|Early bird|Student|VIP
weekday;event|work;Day of the week|Weekday|Preferred weekday;weekday|day of week|dow;Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday;day
patient_id;health;NHS number|Patient ID|Medical record number;patient id|nhs number|mrn;digits
doctor;health;Doctor|GP name|Physician;doctor|gp|physician;fullName
symptoms;health;Symptoms|Describe your symptoms|What is troubling you?;symptoms|complaint|symptom;sentence
allergies;health;Allergies|Known allergies|Are you allergic to anything?;allergies|allergy|allergens;word
medication;health;Medication|Current medications|Which medicines do you take?;medication|meds|medicine;word
blood_type;health;Blood type|Blood group|What is your blood group?;blood type|blood group|blood;A+|A-|B+|B-|AB+|O+|O-
insurer;health|finance;Insurance provider|Insurer|Insurance company;insurer|insurance|provider;company
policy;health|finance;Policy number|Member ID|Policy no.;policy|policy number|member id;code
school;education;School|University|Institution|Where did you study?;school|university|college|institution;company
student_id;education;Student ID|Student number|Roll number;student id|student no|roll no;code
course;education;Course|Programme|Field of study|Major;course|program|major;Biology|History|Law|Mathematics|Music|Nursing|Physics
degree;education;Highest qualification|Degree|Level of education;degree|education|qualification;High school|Diploma|Bachelor's|Master's|Doctorate
graduation;education;Graduation year|Year of graduation|When did you graduate?;graduation year|grad year|graduated;year;year
level;education;Level|Skill level|Proficiency;level|proficiency|difficulty;Beginner|Intermediate|Advanced|Expert
guardian;education;Parent or guardian|Guardian's name|Parent name;guardian|parent|parent name;fullName
host;technical;Host|Hostname|Server|Server address;host|hostname|server;word
port;technical;Port|Port number|Server port;port|port number|port no;digits
database;technical;Database|Database name|Schema;database|db|db name|dbname;word
api_key;technical;API key|Access token|Secret key;api key|token|secret|apikey;code
webhook;technical;Webhook URL|Callback URL|Endpoint;webhook|callback url|endpoint;url;website
version;technical;Version|Release|Build number;version|ver|release;code
environment;technical;Environment|Deploy to|Target environment;environment|env|target;Development|Testing|Staging|Production
os;technical|support;Operating system|Platform|OS;os|platform|operating system;Windows|macOS|Linux|Android|iOS
browser;technical|support;Browser|Web browser|Which browser do you use?;browser|web browser|user agent;Chrome|Firefox|Safari|Edge
timeout;technical;Timeout|Timeout (seconds)|Time limit;timeout|time limit|timeout secs;count
serial;technical|shop;Serial number|Serial no.|S/N;serial|serial number|sn;code
site_name;technical|content;Site name|Site title|Application name|Store name;site name|site title|app name;company;title|record_name
property_type;property;Property type|Type of home|What kind of property?;property type|home type|dwelling;House|Flat|Bungalow|Studio|Land
bedrooms;property;Bedrooms|Number of bedrooms|Beds;bedrooms|beds|num bedrooms;count
bathrooms;property;Bathrooms|Number of bathrooms|Baths;bathrooms|baths|num bathrooms;count
rent;property;Monthly rent|Rent|Rent per month;rent|monthly rent|rent pcm;amount
tenure;property;Do you own or rent?|Tenure|Housing status;tenure|ownership|housing;Own|Rent|Live with family
`).concat(MORE_CONCEPTS);

export const CONCEPTS: Concept[] = TABLE.map(
  ([[id = ""] = [], topics = [], labels = [], keys = [], values = [], clashes = []]) => {
    const reverse = TABLE.filter((row) => row[5]?.includes(id)).flatMap((row) => row[0] ?? []);
    const [, moreLabels = [], moreKeys = []] = WORDINGS.find((row) => row[0]?.[0] === id) ?? [];
    return {
      id,
      topics: topics as Topic[],
      labels: [...new Set([...labels, ...moreLabels])],
      keys: [...new Set([...keys, ...moreKeys])],
      values: shapeOrOptions(values),
      clashes: [...new Set([...clashes, ...reverse])],
    };
  },
);
