<?php
// `/reset` undoes all changes, and sets the visitor and the language that its `page` asks for.

/** A setting that keeps its old time does not make the wiki build its style sheets again. */
function restore(string $from, string $to): void
{
    foreach (array_filter(glob("$to/*"), 'is_file') as $file) {
        $start = $from . '/' . basename($file);
        if (!file_exists($start)) unlink($file);
        elseif (file_get_contents($start) !== file_get_contents($file)) copy($start, $file) && touch($file, filemtime($start));
    }
}

if (parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH) !== '/reset') {
    if (($_COOKIE['wiki_visitor'] ?? '') === 'admin') [$_SERVER['PHP_AUTH_USER'], $_SERVER['PHP_AUTH_PW']] = ['admin', 'harbour'];
    return false;
}
$root = dirname($_SERVER['DOCUMENT_ROOT'], 3);
restore("$root/start/conf", "$root/etc/dokuwiki");
restore("$root/start/pages", "$root/var/lib/dokuwiki/data/pages");
foreach (['locks', 'meta', 'attic'] as $folder) restore('/nonexistent', "$root/var/lib/dokuwiki/data/$folder");
foreach (array_keys($_COOKIE) as $name) if (preg_match('/^(DW|Doku|DOKU)/', $name)) setcookie($name, '', 1, '/');
parse_str(parse_url($_GET['page'], PHP_URL_QUERY) ?? '', $asked);
setcookie('wiki_visitor', str_ends_with($_GET['page'], '#anonymous') ? 'anonymous' : 'admin');
setcookie('wiki_language', preg_replace('/[^a-z-]/', '', $asked['language'] ?? 'en'));
echo '<!doctype html>';
