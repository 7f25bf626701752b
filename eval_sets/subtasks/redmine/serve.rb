# Serves Debian's Redmine from the throw-away folder in its argument. Prints its port, and ends when its input closes.
REDMINE = "/usr/share/redmine"
FOLDER = ARGV.fetch(0)
DATABASE = "#{FOLDER}/redmine.sqlite3"
port_output = $stdout.dup
$stdout.reopen($stderr)
Thread.new do
  $stdin.read
  exit!(true)
end

# With Redmine's own Gemfile, Bundler would write the system's lock file, and only root would get SQLite.
File.write("#{FOLDER}/Gemfile", <<~GEMS)
  eval_gemfile "#{REDMINE}/Gemfile"
  gem "sqlite3" if dependencies.none? { |gem| gem.name == "sqlite3" }
  gem "webrick"
GEMS
ENV.update(
  "BUNDLE_GEMFILE" => "#{FOLDER}/Gemfile", "BUNDLE_WITHOUT" => "test", "RAILS_ENV" => "production",
  "DATABASE_URL" => "sqlite3:#{DATABASE}", "SECRET_KEY_BASE" => Random.urandom(32).unpack1("H*")
)
%w[config files log tmp].each { |name| Dir.mkdir("#{FOLDER}/#{name}") }
require "#{REDMINE}/config/boot"
require "#{REDMINE}/lib/redmine/multi_tenancy"
Redmine.define_singleton_method(:root) { Pathname.new(FOLDER) }
require "#{REDMINE}/config/application"
Rails.application.config.log_level = :error
Rails.application.config.active_job.queue_adapter = :inline
Rails.application.initialize!

# Pages show ages and overdue dates, which must be the same on any day.
require "active_support/testing/time_helpers"
Object.new.extend(ActiveSupport::Testing::TimeHelpers).travel_to(Time.utc(2025, 3, 12, 10))

ActiveRecord::Migration.verbose = false
ActiveRecord::Migrator.migrations_paths = ["#{REDMINE}/db/migrate"]
ActiveRecord::Base.transaction { ActiveRecord::Base.connection.migration_context.migrate }
ActiveRecord::Base.descendants.each(&:reset_column_information)
ActiveRecord::Base.transaction { load "#{__dir__}/seed.rb" }
ActiveRecord::Base.connection_pool.disconnect!
SEEDED = File.binread(DATABASE)
require_relative "state"

class EvaluationController < ActionController::Base
  def reset
    ActiveRecord::Base.connection_pool.disconnect!
    File.binwrite(DATABASE, SEEDED)
    Setting.clear_cache
    Rails.cache.clear
    reset_session
    session.update(user_id: 1, tk: User.find(1).generate_session_token)
    redirect_to params[:page]
  end

  def state
    render json: State.read
  end
end
Rails.application.routes.prepend do
  get "reset", to: "evaluation#reset"
  get "state", to: "evaluation#state"
end
Rails.application.reload_routes!

require "rack/handler/webrick"
# One request at a time, so that none overlaps a reset.
turn = Mutex.new
app = ->(env) { turn.synchronize { Rails.application.call(env) } }
Rack::Handler::WEBrick.run(app, Host: "127.0.0.1", Port: 0, AccessLog: [], DoNotReverseLookup: true) do |server|
  port_output.puts(server[:Port])
  port_output.flush
end
