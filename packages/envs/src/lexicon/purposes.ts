// What whole forms are for, commonest first.
import type { Purpose, Topic } from "./entries.js";
import { rows } from "./rows.js";

// topics; titles; concepts; submits; requests
const TABLE = `
account;Sign in|Log in|Welcome back;email|password;Sign in|Log in|Login|Continue;sign in|log in to my account|log me in|sign in with these credentials|get me into my account|I need to log on|access my account
account|technical;Login|Administration|Sign in to your account;username|password;Log in|Sign in|Login|Enter;log in|sign in to the dashboard|log in with these details|authenticate as this user|get me logged in|I want to sign on|access the admin area
account|person;Create an account|Register|Sign up;first_name|last_name|email|phone|password;Create account|Register|Sign up|Get started;create an account|register me|sign up|complete the registration|I'd like an account|get me registered|set up an account for me
account;Join us|New account|Registration;username|email|password|birth_date|country;Join|Sign up|Register|Create my account;register a new user|sign me up|open a new account|I want to become a member|make me a login|join the site
support;Contact us|Get in touch|Send us a message;full_name|email|phone|subject|message;Send|Send message|Submit|Contact us;send a message|contact the company|send the contact form|get in touch with them|write to them|drop them a line|I have an enquiry to send
shop|address|payment;Checkout|Your order|Complete your purchase;first_name|last_name|email|address1|address2|city|state|postcode|country|payment_method;Place order|Continue to checkout|Buy now|Complete order;check out|place the order|complete the purchase|finish the checkout|buy what's in my basket|I'm ready to order|put the order through
payment;Payment|Card details|Add a payment method;card_name|card_number|expiry|cvc|postcode;Pay now|Pay|Confirm payment|Add card;pay by card|make the payment|pay with this card|settle the bill|charge my card|I'd like to pay now
address;Shipping address|What is your address?|Add an address;full_name|address1|address2|city|county|postcode|country;Save address|Continue|Use this address|Deliver here;save the address|add this address|update my delivery address|tell them where to deliver|put this address on file|I have a new address
account;Change password|Update your password|Security;current_password|new_password;Change password|Update password|Save;change my password|update the password|set a new password|I need a different password|replace my old password|switch my password
account;Forgot your password?|Reset password|Account recovery;username|email;Send reset link|Reset password|Recover account;request a password reset|recover my account|ask for a reset link|I forgot my password|help me get back in|have a reset email sent
account|person;Edit profile|Your profile|My account;first_name|last_name|display_name|email|website|location|bio;Save changes|Update profile|Save;update my profile|save these profile details|edit my account|my profile needs updating|change my details|refresh my personal page
account|work;Add user|New user|Create user;username|first_name|last_name|email|password|role;Save|Create user|Add user|Create;add a user|create a new user|set up this user|give someone a login|we need another user|make an account for a colleague
content;New post|Add article|Edit page;title|slug|author|category|body|tags|status;Publish|Save|Create post|Update;create the post|add an article|save the page|publish a new entry|write a new article|put up a blog post|I want to post something
shop;Add product|Edit product|New item;product|sku|description|category|brand|price|stock|weight;Save product|Save|Add item|Create;add the product|create a new item|update the product|list something new for sale|put this in the catalogue|we have a new product
shop|content;Search|Advanced search|Find products;search|category|min_price|max_price|sort;Search|Find|Go|Apply filters;run the search|search the catalogue|filter the results|look this up|see what matches|narrow down the list
account|person;Newsletter|Stay in the loop|Subscribe;first_name|email|frequency;Subscribe|Sign up|Join the list;subscribe me|join the list|start my subscription|put me on the mailing list|I want their newsletter|sign up for updates
account;Settings|Preferences|Account settings;display_name|language|timezone|theme|currency;Save settings|Save|Apply|Update;save the settings|update my preferences|apply these settings|adjust my settings|change how my account is set up|I want different preferences
person|official;Personal details|About you|Your details;honorific|first_name|middle_name|last_name|birth_date|gender|mobile;Continue|Save and continue|Next;submit my details|complete this step|give my details and continue|tell them about me|fill in my personal information|provide my particulars
person|official;What is your date of birth?|Enter the date|When were you born?;day|month|year;Continue|Save and continue|Next;submit the date|enter the date and continue|give my date of birth|say when I was born|fill in my birthday|answer the date question
work|person;New customer|Add contact|Edit customer;first_name|last_name|company|job_title|email|phone|mobile|notes;Save|Add contact|Create customer;add the customer|create a contact|update the customer record|put a new client on file|we have a new customer|save this person's details
support|technical;New ticket|Report a problem|Open an issue;subject|issue_type|priority|description|os|browser;Submit ticket|Create issue|Send report;open a ticket|report the problem|file an issue|raise a support request|log a bug|tell support what went wrong
travel;Book a room|Your stay|Reservation;full_name|check_in|check_out|adults|children|room_type;Book now|Reserve|Confirm booking;book the room|reserve a stay|make the hotel booking|get me a room|I need somewhere to stay|arrange my accommodation
travel;Find flights|Plan your trip|Book a journey;trip_type|origin|destination|departure_date|return_date|guests|cabin;Search flights|Find tickets|Search;search for flights|find a journey|look up tickets|see what flights there are|I need to fly|check fares for my trip
event;Book a table|Make a reservation|Reserve;full_name|phone|date|time|guests|notes;Book table|Reserve|Confirm;book a table|make a reservation|reserve for us|get us a table|we'd like to dine there|arrange a dinner booking
work;Apply for this job|Job application|Join our team;full_name|email|phone|linkedin|experience|salary|right_to_work|cover_letter;Apply|Submit application|Apply now;apply for the job|send my application|submit the application|put me forward for the role|I want to apply|go for this vacancy
health;Book an appointment|Request a visit|Appointments;full_name|birth_date|phone|doctor|time|symptoms;Book appointment|Request|Confirm;book an appointment|schedule a visit|request a consultation|I need to see a doctor|get me an appointment|arrange a check-up
support;Feedback|Tell us what you think|Customer survey;full_name|email|satisfaction|recommend|referral_source|comment;Send feedback|Submit|Finish;send my feedback|complete the survey|submit my answers|tell them what I think|answer the questionnaire|share my opinion
shop;Write a review|Rate this product|Your review;display_name|rating|title|review;Post review|Submit review|Send;post a review|review the product|leave a rating|rate what I bought|write up my experience|I want to leave a review
content;Leave a reply|Add a comment|Join the discussion;full_name|email|website|comment;Post comment|Reply|Submit;post the comment|leave a reply|add my comment|respond to the article|join the conversation|I'd like to comment
event;Event registration|RSVP|Get tickets;full_name|email|company|attending|ticket|diet;Register|Send RSVP|Book my place;register for the event|send my RSVP|book a place|put my name down|reply to the invitation|sign me up for the event
event;New event|Add to calendar|Schedule a meeting;event_name|location|date|duration|capacity|description;Create event|Save|Schedule;create the event|schedule the meeting|add it to the calendar|put a meeting in the diary|set up an event|organise a get-together
finance;Make a transfer|Send money|New payee;recipient|account_number|sort_code|amount|currency|reference;Send|Transfer|Confirm transfer;send the money|make the transfer|pay this person|wire the funds|move some money|I need to pay someone
finance|payment;Donate|Support our work|Make a gift;amount|frequency|full_name|email|payment_method;Donate|Give now|Donate now;make a donation|donate|give to the charity|I'd like to contribute|support the cause|send them a gift of money
finance;New invoice|Create invoice|Edit invoice;company|invoice|issue_date|due_date|amount|tax_rate;Save invoice|Create|Issue invoice;create the invoice|raise an invoice|save the invoice|bill the client|draw up an invoice|prepare a new bill
work;Add employee|New starter|Staff record;first_name|last_name|employee_id|job_title|department|manager|start_date|employment;Save|Add employee|Create;add the employee|create a staff record|register the new hire|onboard a new colleague|put them on the payroll|someone is joining the team
work;New task|Add a task|Edit task;title|project|assignee|priority|due_date|status|description;Create task|Add|Save;create the task|add a to-do|save the task|put this on the to-do list|log a piece of work|open a new task
work;Request leave|Time off|Book holiday;leave_type|start_date|end_date|reason;Submit request|Request|Send for approval;request time off|book my leave|submit the leave request|I need some days off|put in for holiday|ask for leave
work|support;Request a demo|Get a quote|Talk to sales;full_name|email|company|company_size|industry|budget|message;Request demo|Get quote|Send request;request a demo|ask for a quote|contact sales|find out what it would cost|get sales to contact me|arrange a demonstration
shop|support;Return an item|Request a refund|Returns;order_number|email|product|quantity|return_reason;Start return|Request refund|Submit;return the item|request a refund|start a return|send it back|I want my money back|arrange a return
shop;Product options|Order form|Choose your item;size|colour|quantity|shipping_method|coupon;Add to cart|Add to basket|Order;add it to the cart|order the item|put it in my basket|I'll take this one|pop it in the bag|I want to buy this
content|technical;Add group|New category|Edit record;record_name|slug|description|visibility;Save|Create|Add|Update;create the record|add a new entry|save the changes|make a new record|store this entry|set up a new group
content|education;Add book|New title|Edit book;title|author|publisher|isbn|publish_date|language;Save|Add book|Create;add the book|catalogue this book|update the book|put a title in the library|enter a new book|record this publication
technical;Database connection|Server settings|Add a connection;host|port|database|username|password|timeout;Connect|Save|Save connection;set up the connection|connect to the server|save the configuration|hook up the database|point it at the server|add a data source
technical;General settings|Site configuration|Integration;site_name|email|webhook|api_key|environment;Save changes|Update|Apply;configure the site|save the configuration|update the integration|change the site settings|set up the integration|adjust the configuration
education;Enrol|Student registration|Course application;full_name|student_id|email|school|course|degree|graduation;Enrol|Apply|Register;enrol on the course|register the student|apply to study|sign me up for the class|I want to study there|get me a place on the course
official;Confirm your identity|Passport details|Apply for a permit;full_name|nationality|birthplace|passport|expiry|national_id;Continue|Accept and send|Submit application;confirm my identity|apply for the permit|submit my passport details|prove who I am|fill in my identity details|send the permit application
health;Patient registration|Medical history|New patient;full_name|patient_id|allergies|medication|smoker|emergency_name|emergency_phone|insurer;Register|Save|Submit;register as a patient|submit my medical history|add the patient|join the practice|fill in the intake form|give the clinic my details
property|address;List a property|New listing|Property details;address1|city|postcode|property_type|bedrooms|bathrooms|rent;Create listing|Save|List property;list the property|create the listing|advertise my home|put my place on the market|post a rental advert|I have a property to let
finance;Apply for a loan|Open an account|Credit application;full_name|birth_date|marital_status|income|amount|tenure;Apply|Check eligibility|Continue;apply for the loan|submit the credit application|check my eligibility|I want to borrow some money|ask for credit|see if I qualify
account;Verify your account|Enter your code|Confirm it is you;email|verification_code;Verify|Confirm|Continue;verify my account|confirm the code|finish verification|enter the code they sent|prove it's me|activate my account
`;

export const PURPOSES: Purpose[] = rows(TABLE).map(
  ([topics = [], titles = [], concepts = [], submits = [], requests = []]) => ({
    topics: topics as Topic[],
    titles,
    concepts,
    submits,
    requests,
  }),
);
