<?xml version="1.0" encoding="UTF-8"?>
<!-- A full-size window, and common defaults, so that a setting that is changed and put back counts as unchanged. -->
<channel name="thunar" version="1.0">
  <property name="last-compact-view-zoom-level" type="string" value="THUNAR_ZOOM_LEVEL_25_PERCENT"/>
  <property name="last-details-view-fixed-columns" type="bool" value="false"/>
  <property name="last-details-view-zoom-level" type="string" value="THUNAR_ZOOM_LEVEL_38_PERCENT"/>
  <property name="last-icon-view-zoom-level" type="string" value="THUNAR_ZOOM_LEVEL_100_PERCENT"/>
  <property name="last-image-preview-visible" type="bool" value="false"/>
  <property name="last-menubar-visible" type="bool" value="true"/>
  <property name="last-restore-tabs" type="bool" value="false"/>
  <property name="last-show-hidden" type="bool" value="false"/>
  <property name="last-side-pane" type="string" value="ThunarShortcutsPane"/>
  <property name="last-sort-column" type="string" value="THUNAR_COLUMN_NAME"/>
  <property name="last-sort-order" type="string" value="GTK_SORT_ASCENDING"/>
  <property name="last-statusbar-visible" type="bool" value="true"/>
  <property name="last-toolbar-item-order" type="string" value="0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17"/>
  <property name="last-window-maximized" type="bool" value="true"/>
  <property name="misc-change-window-icon" type="bool" value="true"/>
  <property name="misc-directory-specific-settings" type="bool" value="false"/>
  <property name="misc-exec-shell-scripts-by-default" type="bool" value="false"/>
  <property name="misc-file-size-binary" type="bool" value="true"/>
  <property name="misc-folders-first" type="bool" value="true"/>
  <property name="misc-full-path-in-tab-title" type="bool" value="false"/>
  <property name="misc-middle-click-in-tab" type="bool" value="false"/>
  <property name="misc-open-new-window-as-tab" type="bool" value="false"/>
  <property name="misc-show-delete-action" type="bool" value="false"/>
  <property name="misc-single-click" type="bool" value="false"/>
  <property name="misc-text-beside-icons" type="bool" value="false"/>
  <property name="misc-thumbnail-draw-frames" type="bool" value="false"/>
  <property name="shortcuts-icon-emblems" type="bool" value="true"/>
  <property name="tree-icon-emblems" type="bool" value="true"/>
</channel>
