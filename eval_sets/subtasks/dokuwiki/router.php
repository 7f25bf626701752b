<?php
// Adds `/state` to the router of the set `forms`, and makes its `/reset` undo changes in all folders.

/** The paths of the files in `$folder`, by their names within it. */
function files_under(string $folder): array
{
    $files = [];
    foreach (new RecursiveIteratorIterator(new RecursiveDirectoryIterator($folder, FilesystemIterator::SKIP_DOTS)) as $path => $_) {
        $files[substr($path, strlen($folder) + 1)] = $path;
    }
    return $files;
}

/** Returns the names of the files that differed. It leaves those that match `$kept`. */
function mirror(string $from, string $to, string $kept = '/^$/'): array
{
    $changed = [];
    foreach (preg_grep($kept, array_keys(files_under($from) + files_under($to)), PREG_GREP_INVERT) as $name) {
        [$start, $file] = ["$from/$name", "$to/$name"];
        if (is_file($start) && is_file($file) && filemtime($start) === filemtime($file)) continue;
        $changed[] = $name;
        if (is_file($start)) {
            is_dir(dirname($file)) || mkdir(dirname($file), recursive: true);
            copy($start, $file) && touch($file, filemtime($start));
            continue;
        }
        unlink($file);
        // An empty folder would show as a namespace.
        $folder = dirname($name);
        while (!is_dir("$from/$folder") && @rmdir("$to/$folder")) $folder = dirname($folder);
    }
    return $changed;
}

function flattened(string $name, mixed $value): array
{
    if (!is_array($value)) return [$name => (string) $value];
    return array_merge(...array_map(fn ($key) => flattened("$name/$key", $value[$key]), array_keys($value)));
}

function settings(string $folder): array
{
    include "$folder/dokuwiki.php";
    include "$folder/local.php";
    return $conf;
}

function records(string $file, string $separator): array
{
    return array_map(fn ($line) => preg_split($separator, trim($line)), preg_grep('/^[^#\s]/', file($file)));
}

function state(string $conf, string $data): array
{
    $state = flattened('setting', settings($conf));
    foreach (preg_grep('/^tpl\/|\.local\./', array_keys(files_under($conf))) as $name) {
        $state["setting/file/$name"] = file_get_contents("$conf/$name");
    }
    foreach (records("$conf/users.auth.php", '/:/') as [$user, $password, $name, $mail, $groups]) {
        $groups = preg_split('/\s*,\s*/', $groups);
        sort($groups);
        $groups = implode(',', $groups);
        $state += flattened("data/user/$user", compact('password', 'name', 'mail', 'groups'));
    }
    foreach (records("$conf/acl.auth.php", '/\s+/') as [$scope, $who, $level]) $state["data/rule/$scope/$who"] = $level;
    foreach (files_under("$data/pages") as $name => $path) {
        $id = strtr(substr($name, 0, -strlen('.txt')), '/', ':');
        $state["data/page/$id"] = trim(preg_replace('/\s*\n/', "\n", file_get_contents($path)));
        $log = "$data/meta/" . strtr($id, ':', '/') . '.changes';
        if (is_file($log)) $state["data/summary/$id"] = explode("\t", array_slice(file($log), -1)[0])[5];
    }
    foreach (files_under("$data/media") as $name => $path) $state['data/media/' . strtr($name, '/', ':')] = md5_file($path);
    return $state;
}

$root = dirname($_SERVER['DOCUMENT_ROOT'], 3);
[$settings, $records] = ["$root/etc/dokuwiki", "$root/var/lib/dokuwiki/data"];
$route = parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH);
if ($route === '/state') exit(json_encode(state($settings, $records), JSON_INVALID_UTF8_SUBSTITUTE));
$restyled = $route === '/reset' && preg_grep('/^(local\.php$|tpl\/)/', mirror("$root/start/conf", $settings));
// Its reset empties some folders, so the records are put back after it.
$answer = require __DIR__ . '/../../forms/dokuwiki/router.php';
// Style sheets and scripts are slow to build, so they stay unless a setting may have changed them.
if ($route === '/reset') mirror("$root/start/data", $records, $restyled ? '/^$/' : '/^cache\/.*\.(css|js)(\.gz)?$/');
return $answer;
