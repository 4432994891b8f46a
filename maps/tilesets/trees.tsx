<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="trees" tilewidth="32" tileheight="40" tilecount="60" columns="6">
 <tileoffset x="-8" y="0" />
 <image source="trees.png" width="192" height="400" />
</tileset>
