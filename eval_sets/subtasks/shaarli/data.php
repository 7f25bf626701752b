<?php
// Run in Shaarli's folder: `reset` writes the starting data, and `state` prints what Shaarli holds as JSON.

require 'autoload.php';
require_once 'application/Utils.php';
require_once 'application/bookmark/LinkUtils.php';

use Shaarli\Bookmark\{Bookmark, BookmarkArray, BookmarkIO};
use Shaarli\Config\{ConfigJson, ConfigManager};

function resetData(): void
{
    $conf = new ConfigManager();
    $settings = json_decode(file_get_contents(__DIR__ . '/config.json'), true);
    (new ConfigJson())->write($conf->getConfigFileExt(), $settings);
    // Migrations that are not marked as done would change the settings on the first visit.
    $migrations = preg_grep('/^updateMethod/', get_class_methods(Shaarli\Updater\Updater::class));
    file_put_contents($conf->get('resource.updates'), implode(';', $migrations));
    $bookmarks = new BookmarkArray();
    foreach (file(__DIR__ . '/bookmarks.jsonl') as $id => $line) {
        $created = new DateTime('2024-03-01 09:30 +' . 19 * $id . ' hours');
        $bookmarks[$id] = (new Bookmark())->fromArray(json_decode($line, true) + compact('created'))->setId($id);
    }
    $bookmarks->reorder();
    (new BookmarkIO($conf))->write($bookmarks);
}

function flatten(string $name, mixed $value): Generator
{
    if (!is_array($value)) {
        yield $name => is_string($value) ? $value : json_encode($value);
    } elseif (array_is_list($value)) {
        yield from $value ? [$name => implode(' ', $value)] : [];
    } else {
        foreach ($value as $key => $part) {
            yield from flatten("$name/$key", $part);
        }
    }
}

function state(): Generator
{
    $conf = new ConfigManager();
    foreach (['credentials', 'general', 'resource', 'security', 'privacy', 'feed', 'api', 'updates', 'thumbnails',
              'translation', 'plugins', 'formatter'] as $section) {
        yield from flatten("setting/$section", $conf->get($section));
    }
    // Reading an empty store throws.
    try {
        $bookmarks = (new BookmarkIO($conf))->read();
    } catch (Exception) {
        $bookmarks = [];
    }
    foreach ($bookmarks as $id => $bookmark) {
        $tags = $bookmark->getTags();
        sort($tags);
        yield from flatten("data/$id", [
            'title' => $bookmark->getTitle(),
            // A note's address is made from the time.
            'url' => $bookmark->isNote() ? 'note' : $bookmark->getUrl(),
            'description' => trim($bookmark->getDescription()),
            'tags' => $tags,
            'private' => $bookmark->isPrivate(),
            'pinned' => $bookmark->isSticky(),
        ]);
    }
    foreach (glob(session_save_path() . '/sess_*') as $file) {
        $session = unserialize(file_get_contents($file)) ?: [];
        $filters = array_intersect_key($session, array_flip(['visibility', 'untaggedonly', 'LINKS_PER_PAGE']));
        yield from flatten('view/filter', array_change_key_case($filters));
    }
}

if ($argv[1] === 'reset') {
    resetData();
} else {
    echo json_encode(iterator_to_array(state()), JSON_INVALID_UTF8_SUBSTITUTE);
}
