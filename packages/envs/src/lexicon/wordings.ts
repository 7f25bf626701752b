// Further labels and keys for the commonest concepts, looser than their own.
import { rows } from "./rows.js";

// id; more labels; more keys
export const WORDINGS = rows(`
email;Email addr.|Where can we send your confirmation?|Primary email|Electronic mail;login email|inbox|mailbox|customer email|applicant mail|reply to|eml
first_name;Christian name|Forenames|Personal name|Tell us your first name;fn|customer first|applicant forename|name first|given names|first nm
last_name;Family name(s)|Current surname|Tell us your surname|Surname as on your passport;ln|customer last|applicant surname|name last|sname|last nm
full_name;Applicant|Who are you?|Name in full|Real name;applicant|sender|who|requester|client name|realname
password;Login secret|Type your password|Pwd|Sign-in password;secret|credential|login pass|pword|user pw|auth secret
username;Login ID|Handle|Screen name|What name do you sign in with?;account|uid|usr|identifier|signin id|user login
phone;Landline|Best number to reach you|Callback number|Home telephone;callback|telno|landline|customer phone|phone num|daytime tel
address1;Street and number|Where do you live?|Residential address|Addr. 1;road|residence|street1|street line|home addr|thoroughfare
city;Village or town|City name|Which town are you in?|Town/City;municipality|home town|billing city|ship city|settlement|addr town
postcode;Postal index|ZIP+4|Eircode|Enter a full postcode;pcode|billing zip|ship postal|zip5|postal index|addr zip
country;Home country|Where in the world are you?|Country name|Country/area;country code|billing country|ship country|cntry|territory|iso country
state;State/Territory|Home state|State of residence|In which state?;st|state code|billing state|admin area|subdivision|prov
message;What can we do for you?|Tell us what you need|Your enquiry|Write to us;body|content|request|note|query text|contact text
subject;In a few words, what do you need?|Concerning|Subj.|Enquiry heading;title|headline|about|heading|ticket title|matter
company;Trading name|Name of your business|Legal entity|Where do you work?;org name|workplace|corp|biz name|co name|entity
address2;Floor or building|Address continued|Addr. 2|Additional address details;street2|flat|addr extra|floor|secondary address|unit no
birth_date;D.O.B.|Your birthday|Enter the date you were born|Born;birth dt|born on|patient dob|applicant birthdate|birth|date born
new_password;Pick a password|Replacement password|What should your new password be?|Desired password;updated password|new secret|password1|next password|desired pass|newpw
current_password;Password in use now|Verify it is you with your password|Original password|Old pwd;oldpw|existing pass|cur pass|old secret|prev password|original password
search;Look up|Filter|Type to search|Find something;lookup|needle|search text|kw|filter text|phrase
title;Name of the post|Page heading|What is it called?|Document title;name|post name|header|doc title|h1|entry name
description;Overview|Describe it in your own words|Desc.|Explain in detail;info|about|blurb|explanation|text|overview
card_number;Payment card|16-digit number|Number on the front of the card|CC no.;cc num|card digits|cardno|payment card|primary account number|number
card_name;Card holder|Name printed on card|Who does the card belong to?|Embossed name;holder|payer|billing name|cc owner|holder name|cc holder
cvc;Card verification code|CID|Last three digits on the signature strip|CVN;cvn|card verification|cc csc|sec code|cid|card security
expiry;Good through|Use by|Expires on|When does it run out?;valid to|good thru|expires at|exp dt|validity|valid until
mobile;Cellular|Number for text messages|Mob.|Where can we text you?;sms number|msisdn|cell no|gsm|handset|mobile tel
middle_name;Second given name|Any middle names?|Other forenames|Middle (if any);mn|second name|mid name|name middle|other names|middle nm
county;Shire|Administrative area|Prefecture|Region name;admin area|shire|prov|subdivision|addr region|territory
honorific;Mr/Mrs/Ms|Courtesy title|Personal title|Preferred title;greeting|courtesy|address as|person title|salut|style
gender;Which best describes your gender?|Sex at birth|M/F|Legal sex;gender code|mf|applicant sex|identifies as|birth sex|gndr
job_title;Current role|Post held|What is your line of work?|Function;role|post|work title|current position|function|trade
website;Home page|Personal site|Where can we find you online?|Site address;www|href|blog|web page|portfolio|uri
quantity;Number required|Pieces|Copies|How many would you like?;pcs|n|number|order qty|item count|copies
price;Selling price|RRP|What do you charge?|Asking price;rate|msrp|charge|unit cost|fee|asking
amount;Value|Amt.|Sum to transfer|How much would you like to send?;value|money|payment|txn amount|figure|funds
start_date;Commencement|Valid from|When would you like to begin?|Opens on;since|commences|start dt|effective date|period start|from
end_date;Valid to|Closing date|When will it be over?|Through;till|thru|end dt|period end|stop date|to
date;On which day?|Pick a day|When would suit you?|Date of visit;dt|day|scheduled for|visit date|appt date|on
time;At what hour?|Pick a slot|What time suits you?|Time of visit;at|appt time|clock|tm|scheduled time|hhmm
comment;Your thoughts|Have your say|Is there anything you would change?|Add a reply;remarks|thoughts|response|cmt|suggestions|opinion
notes;Memo|Other information|Is there anything you want to add?|Staff remarks;memo|misc|annotation|other info|comments|extra
age;Years of age|Applicant's age|Age today|Tell us how old you are;yrs|patient age|applicant age|years|age yrs|person age
category;Group|File under|Where does it belong?|Rubric;type|kind|group|taxonomy|genre|category id
status;State|Standing|Where is it up to?|Phase;state|phase|lifecycle|status code|stat|disposition
role;Privileges|Security group|What can they do?|Rights;rights|privilege|acl|user group|role id|perm
language;Spoken language|Correspondence language|What language should we use?|Lang.;tongue|lang code|i18n|user locale|speaks|language pref
display_name;Known as|Name shown to others|Alias|Profile name;screen name|public name|known as|shown as|profile name|moniker
bio;Introduce yourself|Profile text|A few words about you|Background;intro|blurb|profile|self description|about text|background
verification_code;6-digit code|Confirmation code|Code from your app|Two-factor code;2fa|totp|mfa token|sms code|one time password|token
timezone;Local time|Zone|Show times in|Which time zone are you in?;zone|tzid|utc offset|user tz|iana zone|tz name
theme;Skin|Look and feel|Display mode|How should it look?;skin|ui mode|style|look|palette|ui theme
plan;Package|Pricing tier|Which package suits you?|Edition;package|edition|plan id|bundle|level|offering
frequency;Schedule|Recurs|How regularly?|Send every;cadence|period|schedule|every|cycle|repeat
contact_method;Best way to reach you|How should we get in touch?|Reply by|Notify via;reach by|via|preferred channel|comms pref|medium|reply method
referral_source;Who told you about us?|Lead origin|What brought you here?|Found us through;attribution|how heard|utm source|discovery|found via|referrer
nationality;Country of citizenship|Which passport do you hold?|Citizen of|National of;nat|citizen|passport country|national of|applicant nationality|natl
passport;Travel document number|Passport ID|Passport #|Number on your passport;travel doc|document no|ppt no|passport id|doc number|pp num
national_id;Personal identity number|ID card number|Social insurance number|NI no.;social|government id|personal number|sin|citizen id|identity no
tax_id;Taxpayer number|VAT registration|UTR|Tax identification number;fiscal code|ein|utr|taxpayer|gst no|vat reg
reference;Application number|Ref.|Number on your letter|Confirmation number;case no|application id|confirmation|ticket id|locator|file number
emergency_name;Who should we call if something happens?|In case of emergency|Person to notify|ICE contact;ice name|nok|kin|notify person|ice contact|nok name
shipping_method;Postage|Dispatch by|How quickly do you need it?|Shipping service;ship via|fulfilment|service level|postage|dispatch|delivery type
payment_method;Tender|Paid by|Choose a way to pay|Mode of payment;tender|pay mode|gateway|billing method|pay type|funding source
coupon;Offer code|Have a code?|Gift certificate|Redeem a code;offer|redeem code|promotion|campaign code|coupon code|deal code
currency;Pay in|Denomination|Show prices in|Monetary unit;curr|iso currency|money unit|fx|denomination|cur
account_number;A/C no.|Which account should we pay into?|Deposit account|Acct #;acc no|bank account|acct num|account|payee account|dda
recipient;Pay to|Send to|Who are you paying?|Addressee;to|receiver|to name|addressee|creditor|pay to
income;Yearly earnings|Gross income|What do you make before tax?|Total earnings;gross|revenue|yearly pay|income amt|wages|takings
due_date;Complete by|Target date|When do you need it?|Payable by;due at|needed by|target date|cutoff|eta|due dt
product;Article|What are you selling?|Goods|Listing name;goods|article|prod name|listing|merchandise|title
sku;Stock code|Article number|Catalogue no.|Stock keeping unit;article no|item id|mpn|catalog number|stock code|prod id
brand;Maker|Made by|Who makes it?|Marque;mfr|maker|oem|brand name|producer|marque
supplier;Bought from|Seller|Who supplies it?|Wholesaler;seller|vendor name|distributor|provider|wholesaler|sourced from
stock;Units available|Quantity on hand|How many are left?|Stock level;available|qoh|in stock|stock qty|remaining|inventory count
order_number;Purchase number|Receipt number|Which order is this about?|Order ref.;purchase id|order ref|receipt no|sales order|ord num|transaction id
rating;Stars|Your verdict|How did we do?|Grade;stars|grade|verdict|mark|quality|evaluation
body;Article text|Main text|Write your post|Page content;copy|html|markdown|article|main text|story
summary;Synopsis|In brief|Sum it up in a sentence|Standfirst;tldr|synopsis|short desc|lead|brief|snippet
slug;URL alias|Friendly URL|Path|URL segment;handle|path|seo url|url name|alias|short name
tags;Keywords|Topics|Tagged with|Hashtags;keywords|tag list|hashtags|topics|terms|tag names
author;Posted by|Creator|Who wrote it?|Contributor;by|creator|created by|byline|contributor|poster
visibility;Privacy|Shared with|Who should have access?|Exposure;privacy|access|scope|sharing|is public|exposure
priority;Importance|Impact|How serious is it?|Pri.;importance|sev|impact|criticality|pri|priority level
reason;Why do you need this?|Grounds|Explain why|Rationale;why|rationale|cause|grounds|motive|explanation
assignee;Handler|Give this to|Responsible person|Agent;responsible|handler|agent|assigned user|worker|resolver
department;Business unit|Dept.|Which part of the organisation?|Office;unit|org unit|ou|section|dept name|business area
manager;Who do you report to?|Team lead|Boss|Approving manager;boss|mgr|lead|approver|superior|line manager
employee_id;Personnel no.|Badge number|Worker ID|What is your staff number?;badge|personnel number|worker id|eid|payroll id|emp no
salary;Remuneration|Base pay|What pay are you looking for?|Desired pay;comp|ctc|remuneration|base|desired salary|annual pay
origin;Starting point|Pick-up|Where does your journey begin?|Flying from;source|src|start city|depart from|pickup|orig
destination;Drop-off|Travelling to|Where are you heading?|Flying to;dst|arrive at|end city|dropoff|target city|going to
check_in;Arriving|First night|When will you arrive?|Stay from;arrive on|stay start|from date|checkin date|start|arrival dt
check_out;Departing|End of stay|When will you leave?|Stay until;leave on|stay end|to date|departure|end|depart dt
guests;Table for|Attendees|How many are in your group?|Travellers;covers|headcount|persons|group size|occupancy|seats
plate;Reg. no.|Vehicle tag|Registration mark|What is on the number plate?;vrm|tag number|car reg|vrn|plate no|rego
location;Held at|Site|Where will it take place?|Meeting place;where|site|held at|meeting point|spot|whereabouts
doctor;Clinician|Who is treating you?|Practitioner|Consultant;dr|clinician|provider name|pcp|practitioner|attending
school;Place of study|College|Name of your school|Academy;alma mater|uni|institute|campus|academy|studied at
host;Machine|Remote host|Which server should we connect to?|Node;fqdn|machine|node|remote|server name|db host
api_key;Client secret|Bearer token|Auth key|Paste your key;credential|auth token|key|bearer|access key|client secret
pin;Secret number|4-digit code|Unlock code|Personal identification number;secret digits|unlock|access code|user pin|pin no|keycode
security_answer;Your response|Memorable word|Reply to the question|Recovery answer;response|challenge reply|memorable word|sec ans|recovery answer|kba
invite_code;Sign-up code|Were you given a code?|Access key|Invitation;invitation|signup token|ref code|join code|beta key|referrer code
recovery_email;Second email|Fallback address|Where can we write if you are locked out?|Other email;fallback|secondary mail|rescue email|other email|alternate|reset email
account_type;Kind of account|Account class|Who is this account for?|Register as;customer type|acct class|profile kind|segment|register as|type
marital_status;Civil state|Are you married?|Family situation|Partnership status;married|relationship|family status|civil state|partnership|mar stat
birthplace;Town of birth|Born in|Native town|Birth city;born in|birth city|hometown|native place|birth town|birth loc
previous_name;Name at birth|Formerly known as|What were you called before?|Née;nee|birth name|old surname|formerly|prior name|aka
licence;Driver number|DL no.|Driving permit|What is on your driving licence?;dl|dl number|driver id|permit no|lic no|dln
signature;Sign here|Electronic signature|Signatory|Confirm by typing your name;esign|sig|signatory|signed|autograph|sign name
emergency_phone;ICE number|Which number should we ring in an emergency?|Urgent contact line|Kin telephone;ice phone|nok tel|kin number|ice number|urgent contact|nok phone
relationship;Connection|Who are they to you?|Related as|Kinship;kinship|rel|connection|tie|contact relation|nok type
billing_address;Statement address|Where is your card registered?|Payer address|Send invoices to;invoice addr|bill addr|payer street|statement address|card address|billing line1
shipping_address;Deliver to|Where should we send it?|Consignee address|Send parcel to;ship addr|deliver to|destination|consignee street|drop address|shipping line1
delivery_notes;Note for courier|Safe place|How do we find you?|Drop-off details;driver note|courier message|safe place|directions|dropoff info|ship notes
card_type;Card network|Which card are you using?|Card scheme|Issuer;network|scheme|brand|issuer|cc brand|card kind
sort_code;ABA number|BSB|Transit number|Bank code;aba|bsb|transit|rtn|clearing code|bank code
bank;Who do you bank with?|Financial institution|Lender|Credit union;institution|lender|fi|banker|held with|payee bank
budget;Spending limit|How much can you spend?|Funds available|Ceiling;spend|cap|funds|ceiling|allocation|price range
invoice;Bill number|Which bill are you paying?|Statement no.|Invoice ref.;bill no|inv|bill id|invoice ref|document no|statement id
size;Fit|Which fits you best?|Garment size|Sizing;fit|variant size|tshirt|garment|sizing|apparel size
colour;Shade|Finish|Which colour would you like?|Colourway;hue|finish|tint|paint|clr|swatch
weight;Mass|How heavy is it?|Gross weight|Wt.;mass|kg|lbs|kilos|gross wt|heaviness
issue_type;Nature of problem|What kind of problem is it?|Ticket class|Enquiry type;problem|ticket kind|case type|category|topic|tracker
industry;Field|What does your business do?|Trade|Market;vertical|field|market|trade|naics|domain
project;Initiative|Workspace|What are you working on?|Engagement;initiative|workspace|job|engagement|project title|prj
children;Dependants|Under 18s|How many children are coming?|Minors;minors|dependents|child count|juniors|youngsters|chd
duration;Length in minutes|Running time|How much time do you need?|Lasts;length|runtime|dur|span|elapsed|period
symptoms;Presenting complaint|How are you feeling?|What is wrong?|Health concern;problem|ailment|sx|concern|chief complaint|issue
medication;Prescriptions|Drugs taken|Are you on any tablets?|Treatment;rx|drugs|prescription|pills|treatment|tablets
`);
