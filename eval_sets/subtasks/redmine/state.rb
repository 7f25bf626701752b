# Everything that Redmine holds, as `data/TABLE/ID/COLUMN` and `setting/NAME`. Empty values are left out.
module State
  HISTORY = %w[ar_internal_metadata journal_details schema_migrations tokens wiki_content_versions].freeze
  READ_APART = %w[journals settings user_preferences].freeze
  ROLE_YAML = %w[permissions settings].freeze
  BOOKKEEPING = /\A(id|lft|rgt|root_id|version|lock_version|(created|updated|closed|last_login|passwd_changed)_(on|at))\z/
  # A save can make these rows anew, so their values name them.
  LINKS = %w[enabled_modules member_roles watchers workflows].freeze
  PREFERENCES = %i[
    auto_watch_on comments_sorting history_default_tab hide_mail my_page_layout my_page_settings no_self_notified
    notify_about_high_priority_issues recently_used_projects textarea_font time_zone toolbar_language_options
    warn_on_leaving_unsaved bookmarked_project_ids default_issue_query default_project_query
  ].freeze

  class << self
    def read
      state = records + permissions + notes + settings + preferences
      state.to_h.transform_values { |value| text(value) }.compact_blank
    end

    private

    # A form saves "0" or "" where the default is false or nothing.
    def text(value)
      return value.map { |item| text(item) }.compact_blank.sort.join(",") if value.is_a?(Array)
      return value.transform_values { |item| text(item) }.compact_blank.presence&.to_json if value.is_a?(Hash)

      plain = value == true ? "1" : value.to_s.gsub("\r\n", "\n").strip
      plain unless value == false || plain == "0"
    end

    def records
      database = ActiveRecord::Base.connection
      (database.tables - HISTORY - READ_APART).flat_map do |table|
        database.select_all("SELECT * FROM #{table}").flat_map do |row|
          fields = row.reject { |column, _| BOOKKEEPING.match?(column) || (table == "roles" && ROLE_YAML.include?(column)) }
          next [["data/#{table}/#{fields.values.compact.join('/')}", true]] if LINKS.include?(table) || !row["id"]

          fields.map { |column, value| ["data/#{table}/#{row['id']}/#{column}", value] }
        end
      end
    end

    def permissions
      Role.all.flat_map do |role|
        role.permissions.map do |name|
          trackers = role.permissions_all_trackers?(name) || "trackers #{role.permissions_tracker_ids(name)}"
          ["data/roles/#{role.id}/permissions/#{name}", trackers]
        end
      end
    end

    def notes
      Journal.where.not(notes: "").order(:id).group_by(&:journalized_id).map do |issue, journals|
        ["data/issues/#{issue}/notes", journals.map { |one| "#{'(private) ' if one.private_notes}#{one.notes.strip}" }.join("\n")]
      end
    end

    def settings
      Setting.available_settings.keys.map { |name| ["setting/#{name}", Setting[name]] }
    end

    def preferences
      User.all.flat_map do |user|
        pref = user.pref
        PREFERENCES.map { |name| ["setting/users/#{user.id}/#{name}", pref.respond_to?(name) ? pref.send(name) : pref[name]] }
      end
    end
  end
end
