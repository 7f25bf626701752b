// Names, filler and the words of distractors.
import { items } from "./rows.js";

const words = (text: string): string[] => [...new Set(text.trim().split(/\s+/))];

export const WORDS = {
  given:
    words(`James Mary John Linda Robert Susan Michael Sarah David Karen Daniel Emma Thomas Olivia Jack Sophie Harry Grace
Oliver Amelia Noah Ava Liam Mia Ethan Chloe Ben Lucy Sam Alice Peter Ruth George Hannah Max Nora Leo Ivy Tom Jane
José María Andrés Lucía Diego Camila Mateo Inés João Beatriz François Amélie René Zoë Élodie Luc Jürgen Greta Lars Søren
Björn Astrid Mikko Aino Piotr Zofia Tomáš Ivan Olga Dmitri Katya Marco Giulia Luca Chiara Nikos Eleni Mehmet Ayşe Omar
Fatima Ahmed Layla Yusuf Noor Reza Shirin Priya Arjun Ananya Rahul Deepa Vikram Wei Mei Jun Ling Hiroshi Yuki Kenji
Sakura Min-jun Ji-woo Linh Minh Siti Kwame Amara Chidi Ngozi Thabo Zanele Aroha Siobhán Niamh Seán Rhys Anne-Marie Avi Tamar`),
  family:
    words(`Smith Johnson Williams Brown Jones Miller Davis Wilson Taylor Anderson Moore Jackson Martin Lee Thompson White
Harris Clark Lewis Walker Hall Young King Wright Scott Green Baker Adams Hill Campbell Evans Turner Parker Collins Reed Cook
O'Brien O'Connor McDonald Murphy Lloyd-Jones García Martínez López Rodríguez Hernández Pérez Muñoz Torres Silva Santos Costa
Gonçalves Dubois Lefèvre Moreau Laurent Müller Schmidt Weber Fischer Schröder Jansen Bakker Nielsen Lindström Berg Virtanen
Kowalski Nowak Novák Horvat Nagy Popescu Ivanov Petrova Shevchenko Rossi Bianchi Romano Papadopoulos Kaya Demir Hassan Ali
Khan Haddad Rahman Hosseini Cohen Levi Patel Sharma Singh Gupta Iyer Das Wang Li Zhang Chen Liu Wong Tanaka Sato Suzuki
Kim Park Choi Nguyen Tran Reyes Tan Okafor Mensah Adeyemi Diallo Mwangi Dlamini Ndlovu`),
  cities:
    items(`London|Manchester|Leeds|Bristol|Glasgow|Cardiff|Belfast|Dublin|York|Milton Keynes|New York|Los Angeles|Chicago
Houston|Seattle|Boston|Denver|Austin|Portland|San Francisco|Springfield|Salt Lake City|Atlanta|Miami|Toronto|Montréal|Vancouver
Mexico City|São Paulo|Lima|Bogotá|Paris|Lyon|Berlin|Munich|Zürich|Vienna|Madrid|Lisbon|Rome|Milan|Amsterdam|Oslo|Malmö|Kraków
Prague|Athens|Istanbul|Cairo|Lagos|Nairobi|Cape Town|Dubai|Mumbai|Delhi|Seoul|Tokyo|Sydney|Perth|Auckland`),
  streets:
    items(`High Street|Main Street|Station Road|Church Lane|Park Avenue|Oak Drive|Maple Ave|Elm St|Victoria Road|Mill Lane
Queen Street|Kings Way|Cedar Court|Lakeview Blvd|Sunset Boulevard|Market Square|Bridge Road|Hillside Close|Orchard Place|Broadway
River Walk|Pine Rd|Harbour View|Willow Crescent|Second Avenue|Chestnut Grove|Meadow Terrace|Canal Street|Rue Pasteur|Lindenweg`),
  companies:
    items(`Acme Ltd|Northgate Systems|Bluebird Media|Harbor Foods|Redwood Labs|Summit Partners|Brightside Energy|Oakline
Ironbridge Engineering|Silverleaf Inc.|Copperfield & Sons|Lumen Works|Pinecrest Health|Atlas Freight|Kestrel Software|Novaro
Greenfield Farms|Maple Finance|Orbit Travel|Stonewell Group|Riverside Press|Quill Studio|Beacon Trust|Tidewater LLC|Vantor GmbH
Foxglove Design|Highland Supply Co.|Cobalt Retail|Evergreen Institute|Sundial Logistics`),
  common:
    words(`time year people way day thing world life hand part child eye place work week case point group problem fact home
water room mother area money story month book job word business issue side kind head house service friend father power hour game
line end member law car community team minute idea body back parent face level office door health art history party result change
morning reason research moment air teacher force education foot policy process music market sense plan college interest course
effect class control care field development role effort rate heart show leader light voice mind report decision view town road
arm difference value building action model season society tax director player record paper space ground form event matter centre
table court activity star need situation cost industry figure street image picture practice piece land product wall news test
north south east west love support technology step baby computer type attention tree source hair window evidence site truth song
garden river mountain forest ocean island beach valley bridge tower castle village harbour station airport library museum school
kitchen bedroom floor roof chair desk lamp shelf mirror carpet pillow blanket basket bottle cup plate spoon knife clock candle
apple orange lemon cherry grape banana peach tomato potato onion carrot bread butter cheese milk coffee tea sugar salt pepper rice
soup salad cake honey dinner lunch breakfast dog cat horse bird fish rabbit tiger lion bear wolf fox sheep mouse eagle whale bee
spring summer autumn winter rain snow wind storm cloud sun moon sky fire stone sand grass leaf flower seed root branch wood metal
glass cotton wool silver gold shirt coat shoe hat pocket button ring bag box ticket letter parcel map camera radio screen engine
wheel train boat plane truck bicycle journey holiday meeting lesson answer question budget contract invoice order delivery refund
schedule project review update release design draft sample pattern method system network signal device battery cable folder file
chapter page note list chart goal task skill tool target limit balance profit credit offer gift prize match race score ball
be have do say get make go know take see come think look want give use find tell ask seem feel try leave call keep let begin help
talk turn start hear play run move like live believe hold bring happen write provide sit stand lose pay meet include continue set
learn lead understand watch follow stop create speak read allow add spend grow open walk win remember consider appear buy wait
serve send expect build stay fall cut reach remain suggest raise pass sell require decide pull return explain hope carry drive
break receive agree hit produce eat cover catch draw choose cause listen close pick wear share plant fix check visit travel cook
clean paint sing dance swim climb jump throw push fill save join enjoy prepare arrive borrow collect compare deliver describe
discover discuss enter imagine improve invite manage measure mention notice prefer protect repair replace request sleep smile
solve study teach thank touch wash wish wonder arrange attach confirm copy count divide fold gather hang lift mix pack print
good new first last long great little own other old right big high different small large next early young important few public
bad same able best better sure free true whole real full special easy clear recent certain personal red blue green yellow black
white brown purple pink grey hard available likely short single medical current wrong private past foreign fine common poor
natural similar hot cold warm cool central happy serious ready simple left physical general local dark various entire main popular
final nice huge rare quick slow quiet loud bright soft heavy deep wide narrow thin thick tall round flat sharp smooth rough dry
wet fresh sweet bitter rich cheap safe strong weak busy calm brave gentle proud polite friendly careful useful modern ancient
daily weekly annual extra basic normal formal urgent late empty broken missing secure global digital mobile rural urban wild
golden hidden lucky tiny giant rapid steady plain fancy fair honest eager clever curious patient perfect regular spare upper lower
anchor arrow badge barrel bell blade brick brush cabin canal canvas chain circle coast coin corner crown desert drum feather fence
flag frame gate hammer hill jacket jungle ladder lake lantern magnet marble meadow needle nest orbit palace path pearl pencil
piano planet pond puzzle ribbon rocket rope saddle shadow shell square stream temple thread trail tunnel umbrella violin wave`),
  navigation:
    items(`Home|About|About us|Contact|Products|Services|Pricing|Blog|News|Help|Support|FAQ|Docs|Features|Careers|Shop|Cart
Basket|Account|Profile|Settings|Dashboard|Overview|Users|Groups|Roles|Permissions|Orders|Customers|Invoices|Payments|Reports
Analytics|Inbox|Messages|Notifications|Calendar|Tasks|Projects|Files|Media|Pages|Posts|Comments|Categories|Tags|Tools|Plugins
Integrations|Billing|Security|Logs|Activity|Team|Members|Community|Forum|Events|Resources|Downloads|Gallery|Partners|Press|Legal
Log out|Sign out|My account|Wishlist|Deals|New arrivals|Brands|Stores|Inventory|Catalog|Shipping|Marketing|Campaigns|Leads
Contacts|Tickets|Bookings|Courses|Library|Explore|Favourites|History|Archive|Trash|System|Admin|API|Status|Changelog|Guides
Solutions|Developers|Templates|Charts|Tables|Components|View site`),
  headings:
    items(`Welcome|Getting started|Recent activity|Latest news|Quick links|Need help?|Why choose us|How it works|Our services
Related content|Before you start|What happens next|Frequently asked questions|Summary|Order summary|Your basket|Opening hours
Follow us|Popular articles|Top sellers|Announcements|At a glance|This week|Statistics|Recent orders|Upcoming events|Our story
Customer stories|Important information|Tips|Useful resources|Find us|Special offers|Recommended for you|What's new|Our mission
Meet the team|Key features|Plans and pricing|System status|Recent actions|Site administration|Guidance|Support links|More from us
Delivery and returns|Your privacy|Highlights|In this section|Further reading`),
  hints:
    items(`Required|Optional|This field is required.|You can change this later.|We will never share this with anyone.
Maximum 100 characters.|Leave blank if not applicable.|Enter it exactly as shown on your documents.|Only you can see this.
This will be shown publicly.|Used for verification only.|Please double-check before continuing.|Keep it short.|Be as specific as you can.
Case sensitive.|Must be unique.|Do not include personal information.|We use this to improve our service.|For internal use only.
Ask your administrator if you are not sure.|Leave empty to use the default.|This helps us process your request.|Plain text only.
You can find this on your letter.|Visible to your team.|Changes take effect immediately.|Stored securely.|150 characters or fewer.
See the guide for examples.|This appears on your receipt.|We only ask for this once.|Needed to complete your request.|Recommended
If you do not know, give your best guess.|Avoid abbreviations.|Check the spelling.|This cannot be changed later.|No HTML allowed.
We need this for our records.|Shown in lists and reports.|Fill this in if it applies to you.|Your answer is confidential.
Use the most recent information.|Administrators can edit this.|Read our policy to learn why we ask.|One entry only.
Included in exports.|We may ask for proof.|This is not shown to other users.|Contact us if you need help with this.`),
  sentences:
    items(`All rights reserved.|We use cookies to improve your experience.|Fields marked with an asterisk are required.
Please fill in the form below.|We usually reply within two working days.|Your information is kept secure.|Thank you for visiting.
This is a new service and your feedback will help us improve it.|Free delivery on orders over 50.|Prices include tax.
Our team is available Monday to Friday.|By continuing you agree to our terms.|It only takes a few minutes.|No credit card needed.
You can cancel at any time.|Trusted by thousands of customers worldwide.|Scheduled maintenance is planned for Sunday.
Read the guidance before you begin.|Manage everything from one place.|You have no new notifications.|Last updated three days ago.
Returns are accepted within 30 days.|We will send a confirmation shortly.|Check your details carefully.|Made with care by a small team.
This site works best in a modern browser.|Your session ends after 20 minutes of inactivity.|A new version is available.
Download our app for the best experience.|Some features are limited during the trial.|Registered in England and Wales.
Content is available under an open licence.|We never sell your data.|Questions? Our help centre has answers.|Offer ends soon.
Discover what is new this season.|Simple tools for growing businesses.|Calls may be recorded for training.|Nothing to show yet.
You will be able to review your answers.|Places are limited, so book early.|Serving the community since 1987.|All systems operational.
Payments are processed securely.|Tell us a little about what you need.|Changes are recorded in the audit log.|Terms and conditions apply.
Our offices are closed on public holidays.|Keep your details up to date.|Showing 1 to 10 of 57 entries.`),
  errors:
    items(`{} is required|{} is required.|Enter {}|Please enter {}|{} cannot be blank|{} can't be empty|{} is invalid
Please provide a valid {}|{} is not valid|{} is too short|{} is too long|{} must be filled in|Check {} and try again|Invalid {}
{} is missing|The {} field is required.|{} has already been taken|{} is in the wrong format|You must provide {}|{} was not recognised
This field is required.|Please fill out this field.|Enter a valid value.|Please correct {}|{} contains characters that are not allowed`),
  errorTitles:
    items(`There is a problem|Please correct the errors below.|Something went wrong|Error|We could not save your changes
Please check the form|Validation failed|Some fields need attention|Submission failed|Unable to continue`),
  successes:
    items(`Thank you!|Success|Saved|Your changes have been saved.|Thanks, we have received your message.|Application complete
Your account has been created.|Welcome back!|You are now signed in.|Order confirmed|Payment successful|Booking confirmed|All done
Form submitted successfully.|The record was added successfully.|Profile updated|Settings saved|Your password has been changed.
You are subscribed.|Check your inbox|Request received|We will be in touch soon.|Registration complete|Thanks for your feedback.
Message sent|Created successfully|Update complete|You're all set|Your details have been submitted.|Submission received`),
  decoyButtons:
    items(`Cancel|Reset|Back|Delete|Preview|Clear|Close|Discard|Previous|Go back|Clear form|Start over|Help|Print|Export
Import|Remove|Duplicate|Undo|Skip|Not now|Learn more|Share|Copy|Download|Upload|Browse|Refresh|Show more|Dismiss|Discard changes
Restore defaults|View history|Add another row|Live chat|Menu|Expand all|Maybe later|Back to list|Exit`),
  genericSubmits:
    items(`Submit|Save|Continue|Send|Next|Confirm|Done|OK|Apply|Finish|Save changes|Save and continue|Submit form|Go
Proceed|Update|Create|Complete|Next step|Confirm and send`),
  sections:
    items(`General|Details|Personal information|Contact details|Account|Address|Billing|Shipping|Payment|Preferences|Security
Privacy|Notifications|Advanced|Options|Basic information|Additional information|Profile|Permissions|Settings|About you|Your details
Other|Metadata|Content|Pricing|Inventory|Delivery|Employment|Education|Important dates|Review|Confirmation|Overview|Appearance
Publishing|Identity|Main|Extras|Configuration`),
  links:
    items(`Forgot password?|Forgot your username?|Create an account|Already have an account?|Privacy policy|Terms of service
Need help?|Contact support|Back to home|Learn more|Cookie settings|Accessibility statement|Why do we ask for this?|Return to cart
Continue shopping|View all|Read the guide|Sitemap|Trouble signing in?|Use another method|Resend code|Skip to main content|Change
Report a problem|Refund policy|Shipping information|See an example|Help centre|What is this?|Manage preferences|Back to top
Not you?|Switch account|View documentation|Compare plans|Find a store|Legal notice|Give feedback|More information|Return to list`),
  selectPrompts:
    items(`Choose...|---------|Select...|Please select|Select an option|-- Select --|Choose one|Please choose|Select one
Pick an option|- None -|--`),
};
