<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="flowers" tilewidth="88" tileheight="88" tilecount="16" columns="8">
 <image source="flowers.png" width="704" height="176" />
</tileset>
