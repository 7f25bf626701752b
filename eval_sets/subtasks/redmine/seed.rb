# The invented records that each task starts from. Tasks name them by id, which follows the order here.
Redmine::DefaultData::Loader.load("en")
Setting.gravatar_enabled = "0"
Setting.notified_events = []
Setting.enabled_scm = []

me = User.find(1)
me.update!(firstname: "Nora", lastname: "Lindqvist", mail: "nora@example.org", language: "en", must_change_passwd: false)
# The first stops each edit from adding a watcher. The others are what the account form saves when left alone.
me.pref.update!(auto_watch_on: [], comments_sorting: "asc", history_default_tab: "notes")
User.current = me
people = ["Tomas Reyes", "Priya Nair", "Felix Okafor", "Hanna Weiss", "Marco Bellini", "Yuki Sato"].map do |name|
  firstname, lastname = name.split
  login = firstname.downcase
  User.create!(login:, firstname:, lastname:, mail: "#{login}@example.org", language: "en")
end

shop, *others = { "Web Shop" => "The online store for garden supplies.", "Mobile App" => "Ordering from a phone.",
                  "Warehouse" => "Stock, picking and returns.", "Intranet" => "Pages for staff." }.map do |name, description|
  Project.create!(name:, description:, identifier: name.parameterize)
end
team = [me, *people.first(4)]
team.zip(%w[Manager Developer Developer Developer Reporter]) do |user, role|
  Member.create!(project: shop, principal: user, roles: [Role.find_by!(name: role)])
end
others.each { |project| Member.create!(project:, principal: me, roles: [Role.find_by!(name: "Manager")]) }
categories = %w[Checkout Catalogue Accounts Newsletter Legacy].map { |name| shop.issue_categories.create!(name:) }
versions = { "Spring release" => "2025-04-15", "Summer release" => "2025-07-01", "Autumn release" => "2025-10-01" }
           .map { |name, effective_date| shop.versions.create!(name:, effective_date:) }

# In threes: a bug, a feature and a support request.
<<~SUBJECTS.lines(chomp: true).each_with_index do |subject, index|
  Basket empties after login
  Gift wrapping option
  Renew the TLS certificate
  Wrong VAT on seed packets
  Filter plants by sunlight
  Export last year's orders
  Broken link in the footer
  Wish list for guests
  Restore a closed account
  Coupon applies twice
  Compare two products
  Change the sender address
  Blurry thumbnails on tablets
  Pay by invoice
  Access for the new intern
  Postcode check rejects spaces
  Back-in-stock alerts
  Merge duplicate customers
  Search ignores accents
  Delivery date picker
  Update the imprint page
  Order total rounds down
  Customer photo reviews
  Test ticket, please ignore
  Password reset link expires early
  Planting calendar
  Copy of the March invoices
  Stock count goes negative
  Loyalty points
  Move the staging server
  Map hides the pickup address
  Dark theme for the shop
SUBJECTS
  Issue.create!(
    project: shop, subject:, tracker_id: index % 3 + 1, author: team[index % 4 + 1], assigned_to: team[index % 6],
    description: "Raised at the weekly review of the shop.", category: categories[index % 4],
    fixed_version: versions.first(2)[index % 5], created_on: (40 - index).days.ago
  )
end
{ 10 => "Seen with the code SPRING10.", 14 => "Finance has agreed to a limit of 500." }.each do |id, notes|
  Journal.create!(journalized: Issue.find(id), user: people.first, notes:)
end
[[10, 1.5, "Reproduced the fault"], [14, 3, "Call with finance"], [4, 2, "Checked the tax tables"],
 [5, 4, "Sketched the filter"], [19, 0.5, "Read the search logs"]].each_with_index do |(issue_id, hours, comments), index|
  TimeEntry.create!(project: shop, issue_id:, hours:, comments:, user: team[index], author: me,
                    spent_on: Date.today - index - 1, activity: TimeEntryActivity.first)
end
{ "Wiki" => "Start with [[Deployment]] or [[Returns]].", "Deployment" => "We deploy on Tuesdays.",
  "Returns" => "Plants can be returned within 14 days." }.each do |title, text|
  WikiPage.new(wiki: shop.reload.wiki, title:).save_with_content(WikiContent.new(text:, author: me))
end
News.create!(project: shop, author: me, title: "New payment provider", description: "Card payments move in April.")
