// Buttons that could each end the same form, so that only the request's last words choose between them.
import { rows } from "./rows.js";

export type Ending = { labels: string[]; requests: string[] };

/** Each pair of cells is a button's labels and the ways to ask for it. */
const TABLE = `
Next|Next step|Next >|Continue;go on to the next step|move to the next page|go one step further|proceed to the following step|continue to step 2|advance;Finish|Finish now|Complete;finish the wizard|finish|wrap it up|complete the whole thing|end the setup
Publish|Publish now|Post;publish it|make it public|put it live|post it for everyone;Save draft|Save as draft|Keep as draft;save it as a draft|keep it as a draft|store a draft;Preview|Show preview;preview it|show me a preview|see how it will look
Save|Save changes;save|save it|just save;Save and close|Save and exit;save and close|save it and leave|save and exit;Save and new|Save and add another;save and start another|save it and add one more
Approve|Accept;approve it|accept the request|give it the go-ahead|sign it off;Reject|Decline;reject it|turn it down|decline the request|refuse it
Sign in|Log in;sign in|log in|log me in|get into my account;Sign up|Register|Create account;sign up|register|create the account|open a new account
Send|Send now;send it|send it now|send it straight away;Schedule|Send later;schedule it|have it sent later|queue it for later
Buy now|Check out|Pay now;buy it|go to the checkout|pay straight away;Add to cart|Add to basket;add it to the cart|put it in my basket;Add to wishlist|Save for later;add it to my wishlist|keep it for later
Search|Find|Run search;search|run the search|find the matches|show the results;Save search|Save filter;save the search|keep this filter|store the query
Connect;connect|open the connection|connect to it;Test|Test connection;test it|try the connection out|run the test
Submit|Submit for review;submit it|hand it in|send it for review;Validate|Check;validate it|check the entries|have it checked
Create|Add;create it|add it|make a new one;Update|Overwrite;update it|overwrite the old one|update the existing one
Apply;apply it|apply the changes|make it take effect;Export|Download;export it|download the result;Print;print it|send it to the printer
`;

export const RIVAL_ENDINGS: Ending[][] = rows(TABLE).map((cells) =>
  cells.flatMap((labels, at) => (at % 2 ? [] : { labels, requests: cells[at + 1] })),
);
