<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="stamps" tilewidth="16" tileheight="16" tilecount="52" columns="13">
 <image source="stamps.png" width="208" height="64" />
</tileset>
