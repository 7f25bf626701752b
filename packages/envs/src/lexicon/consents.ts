// What checkboxes stand for, commonest first.
import type { Consent, Topic } from "./entries.js";
import { FLAGS } from "./flags.js";
import { rows } from "./rows.js";

// topics; labels; keys; on; off
const TABLE = `
account|shop|official;I agree to the terms and conditions|I accept the Terms of Service|Accept terms|I have read and agree to the terms of use|Agree to terms;terms|accept terms|tos|agree;accept the terms|agree to the conditions|agree to the terms of service|tick the terms box|accept the user agreement;do not accept the terms|leave the terms unticked
account|support;I have read the privacy policy|I accept the privacy notice|I consent to the processing of my data|Privacy policy;privacy|accept privacy|gdpr;accept the privacy policy|consent to data processing|acknowledge the privacy notice|agree to the data policy;decline the privacy policy|withhold consent to data processing
account|shop|person;Subscribe to our newsletter|Send me the newsletter|Newsletter|Join our mailing list|Keep me up to date with news;newsletter|subscribe|mailing list;subscribe to the newsletter|sign up for the mailing list|opt in to the newsletter|get the news emails|join the newsletter;skip the newsletter|unsubscribe from the mailing list|do not subscribe
account;Remember me|Keep me signed in|Stay logged in|Remember my login;remember|remember me|stay signed in;stay signed in|keep me logged in|have it remember me|remember the session|tick remember me;do not stay signed in|don't remember me|turn off remember me
address|payment;Billing address is the same as shipping|Same as delivery address|Use this address for billing|Shipping address is the same as my billing address;same address|billing same|same as shipping;use the same address for billing|bill to the delivery address|keep both addresses the same|reuse the shipping address;use a different billing address|bill to a separate address
shop;Gift wrap|This is a gift|Add gift wrapping;gift wrap|gift|is gift;have it gift wrapped|mark it as a gift|wrap it as a present|include gift wrapping;skip the gift wrap|leave it unwrapped
account|technical|work;Active|Is active|Enabled|Account is active;active|is active|enabled;make it active|activate it|enable the account|mark it as active;deactivate it|make it inactive|disable the account
account|technical;Administrator|Is admin|Grant admin rights|Superuser status;admin|is admin|superuser;make them an administrator|give admin access|grant administrator privileges|make them a superuser;remove admin rights|do not make them an admin
content;Published|Publish immediately|Is published|Publish now;published|is published|publish;publish it|make it live|mark it as published|put it online right away;leave it unpublished|unpublish it
content|shop;Featured|Feature on the home page|Featured item;featured|is featured|highlight;feature it|mark it as featured|highlight it on the front page|show it on the home page;do not feature it|take it off the home page
account|support;Email notifications|Notify me by email|Email|Send me email alerts;email notifications|notify email|email alerts;turn on email notifications|get alerts by email|have them email me|enable email updates;turn off email notifications|stop the email alerts
account|support;SMS notifications|Text message|Notify me by text|Send me SMS updates;sms|notify sms|text alerts;turn on text alerts|get updates by SMS|have them text me|enable text messages;turn off SMS alerts|do not send texts
account|official;Post|Contact me by post|Send me letters|Postal mail;post|by post|postal mail;get letters by post|allow postal mail|have them write to me|opt in to paper mail;opt out of postal mail|do not send letters
account|technical;Enable two-factor authentication|Two-step verification|Require 2FA;two factor|2fa|mfa;turn on two-factor authentication|enable 2FA|require a second factor|switch on two-step login;turn off two-factor authentication|disable 2FA
shop|account;Send me special offers|I would like to receive marketing emails|Offers and promotions;marketing|offers|promotions;opt in to marketing|receive promotions|get special offers|sign up for deals;opt out of marketing|decline promotional offers
payment;Save this card|Save card for future purchases|Remember my payment details;save card|store card|save payment;save the card|keep the card on file|store my payment details|remember the card for later;do not save the card|don't store my payment details
address|shop;Save this information for next time|Save my details|Remember these details;save info|save details;save my information|keep my details for next time|store the details for later|have my info remembered;do not save my details|don't keep my information
address;Set as default address|Make this my primary address|Default;default|is default|primary;make it the default|use it as my main address|set it as primary|mark it as the default;do not make it the default|keep my current default
account|official;I am over 18|I confirm I am 18 or older|I am of legal age;over 18|adult|age confirmed;confirm I am an adult|say I am over 18|confirm my age|state that I am of age;say I am under 18|do not confirm my age
official|finance;I confirm the information is correct|I declare that these details are true|Declaration;declaration|confirm accurate|certify;confirm the details are accurate|make the declaration|certify that it is true|declare it correct;skip the declaration|do not certify the details
support;Send me a copy|Email me a copy of this message|Copy me in;send copy|cc me|copy;send a copy to me|cc myself|get a copy of the message|ask for a copy;do not send me a copy|skip the copy
account;Push notifications|Allow push alerts|Desktop notifications;push|push notifications;enable push notifications|turn on desktop alerts|allow push messages|get push alerts;disable push notifications|mute desktop alerts
account;Make my profile public|Public profile|Show my profile to everyone;public|public profile|is public;make the profile public|let anyone see my profile|show my profile publicly|go public;hide my profile|keep my profile hidden
content|technical;Private|Make this private|Only visible to me;private|is private;make it private|keep it to myself|mark it as private|restrict it to me;do not make it private|turn off private mode
content;Allow comments|Enable comments|Comments open;allow comments|comments enabled;let people comment|turn comments on|open it for discussion|permit comments;turn comments off|close the comments
content;Pin to top|Sticky|Pinned;pinned|sticky;pin it|keep it at the top|make it sticky|stick it to the top;unpin it|do not pin it
content;Save as draft|Draft|This is a draft;draft|is draft;keep it as a draft|mark it as a draft|make it a draft|leave it in draft;take it out of draft|do not mark it as a draft
content|work;Archived|Archive this record|Move to archive;archived|is archived;archive it|mark it as archived|put it in the archive|send it to the archive;unarchive it|keep it out of the archive
shop;In stock|Available for sale|Available;in stock|available;mark it as in stock|make it available|list it as available|put it on sale;mark it as out of stock|make it unavailable
shop|finance;Taxable|Charge tax on this item|Subject to VAT;taxable|charge tax;charge tax|make it taxable|apply VAT|add sales tax;make it tax exempt|do not charge tax
shop;Free shipping|Ships free|Free delivery;free shipping|free delivery;offer free shipping|ship it for free|waive the delivery fee|make delivery free;charge for shipping|turn off free delivery
shop;Signature required|Require a signature on delivery|Signed for;signature required|signed for;require a signature|have it signed for|ask for a signature on arrival|use signed delivery;waive the signature|do not require a signature
travel|shop;Add insurance|Include travel insurance|Protect my booking;add insurance|insured;take the insurance|add travel cover|insure the trip|include booking protection;decline the insurance|go without cover
travel;Include breakfast|Breakfast|Add breakfast;breakfast|with breakfast;add breakfast|book it with breakfast|have breakfast included|take the breakfast option;skip breakfast|book without breakfast
travel;Direct flights only|Non-stop only|No stopovers;direct only|nonstop;only show direct flights|fly non-stop|avoid stopovers|exclude connections;allow stopovers|include connecting flights
travel;My dates are flexible|Flexible dates|Search nearby dates;flexible|flexible dates;use flexible dates|include nearby dates|say my dates are flexible|allow other dates;keep to exact dates|turn off flexible dates
travel|event|property;Parking|I need a parking space|Reserve parking;parking|needs parking;request parking|reserve a parking spot|add a car space|ask for parking;skip parking|do not reserve a space
travel|event|health;Wheelchair access|I need step-free access|Accessibility assistance;wheelchair|accessible;request wheelchair access|ask for step-free access|ask for assistance|note that I use a wheelchair;decline assistance|do not request wheelchair access
property|travel;Pets allowed|Pet friendly|Allow pets;pets|pets allowed;allow pets|mark it pet friendly|accept animals|permit pets;do not allow pets|ban pets
property;Furnished|Comes furnished|Furniture included;furnished|is furnished;mark it as furnished|include furniture|list it furnished|say it has furniture;mark it as unfurnished|list it without furniture
event;All day|All-day event|Lasts all day;all day|is all day;make it an all-day event|block the whole day|mark it as all day|have it last the full day;do not make it all day|turn off all day
event|health;Send me a reminder|Remind me|Reminder;reminder|remind;set a reminder|remind me beforehand|ask for a reminder|turn reminders on;skip the reminder|do not remind me
finance|event;Recurring|Make this a recurring payment|Repeat every month;recurring|repeat;make it recurring|repeat it monthly|set it to repeat|make it a regular payment;make it a one-off|do not repeat it
payment|account;Auto-renew|Renew automatically|Automatic renewal;auto renew|renew;turn on auto-renewal|have it renew automatically|keep renewing it|enable automatic renewal;turn off auto-renewal|do not renew it
finance;Paperless statements|Go paperless|Electronic statements only;paperless|e statements;switch to paperless|get statements online|stop paper statements|choose electronic statements;keep paper statements|do not go paperless
finance|support;Give anonymously|Anonymous|Hide my name;anonymous|is anonymous;stay anonymous|keep my name hidden|make it anonymous|leave my name off;show my name|do not make it anonymous
finance|payment;Email me a receipt|Send a receipt|I need a receipt;receipt|send receipt;ask for a receipt|get a receipt|have the receipt emailed|request proof of payment;skip the receipt|do not send a receipt
finance;Paid|Mark as paid|Payment received;paid|is paid;mark it paid|record it as settled|flag it as paid|note that payment arrived;mark it unpaid|leave it outstanding
work|finance;Billable|Bill to client|Chargeable;billable|is billable;make it billable|charge it to the client|mark it as chargeable|bill the customer for it;make it non-billable|do not bill the client
work;Remote|Open to remote work|Works from home;remote|is remote;choose remote work|mark it as remote|allow working from home|say remote is fine;rule out remote work|mark it as on-site
work;Willing to relocate|I can relocate|Open to relocation;relocate|relocation;say I can relocate|show I am willing to move|agree to relocation|offer to relocate;say I cannot relocate|rule out moving
work|support;Completed|Done|Mark as complete;completed|done;mark it done|set it as completed|flag it as finished|tick it off;mark it as not done|leave it incomplete
support|work;Urgent|This is urgent|Flag as urgent;urgent|is urgent;mark it urgent|flag it as an emergency|say it is urgent|ask for urgent handling;do not flag it as urgent|say it can wait
support;Call me back|Request a callback|You may phone me;callback|call me;ask for a callback|have them call me|allow phone calls|request a call;do not call me|decline a callback
account|work;Send a welcome email|Send an invitation|Notify the new user;send invite|welcome email;send them an invite|email them a welcome|let the user know|send the welcome message;skip the welcome email|do not invite them yet
account|technical;Must change password at next login|Require a password change|Force password reset;force reset|must change password;force a password change|make them reset their password|require a new password at login|have them change the password;do not force a reset|let them keep the password
account|work;Staff status|Staff member|Is staff;staff|is staff;make them staff|give staff status|mark them as a staff member|grant staff access;remove staff status|do not make them staff
technical;Use SSL|Enable TLS|Secure connection;ssl|tls|secure;turn on SSL|use an encrypted connection|connect securely|require TLS;turn off SSL|connect without encryption
technical;Maintenance mode|Take the site offline|Enable maintenance page;maintenance|maintenance mode;turn on maintenance mode|put the site in maintenance|show the maintenance page|switch the site offline;turn off maintenance mode|keep the site online
technical;Automatic backups|Back up daily|Enable backups;backups|auto backup;turn on backups|back it up automatically|schedule backups|keep daily backups;turn off backups|do not back it up
technical|account;Share usage data|Allow analytics|Send anonymous statistics;analytics|telemetry;share usage statistics|turn on analytics|allow telemetry|opt in to usage tracking;opt out of analytics|do not share usage data
account;Dark mode|Use dark theme|Night mode;dark mode|dark;turn on dark mode|switch to the dark theme|enable night mode|go dark;turn off dark mode|keep the light theme
education|health|event;I consent to being photographed|Photo consent|Photos may be used;photo consent|photos;allow photographs|give photo consent|agree to pictures|permit use of photos;refuse photographs|withhold photo consent
`;

export const CONSENTS: Consent[] = rows(TABLE + FLAGS).map(
  ([topics = [], labels = [], keys = [], on = [], off = []]) => ({
    topics: topics as Topic[],
    labels,
    keys,
    on,
    off,
  }),
);
