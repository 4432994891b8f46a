<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="landmarks" tilewidth="88" tileheight="86" tilecount="15" columns="0" objectalignment="bottom">
 <tile id="0">
  <image width="80" height="86" source="landmarks/castle.png" />
 </tile>
 <tile id="1">
  <image width="88" height="59" source="landmarks/town.png" />
 </tile>
 <tile id="2">
  <image width="74" height="51" source="landmarks/village.png" />
 </tile>
 <tile id="3">
  <image width="70" height="42" source="landmarks/snow_village.png" />
 </tile>
 <tile id="4">
  <image width="70" height="42" source="landmarks/marsh_village.png" />
 </tile>
 <tile id="5">
  <image width="62" height="43" source="landmarks/oasis.png" />
 </tile>
 <tile id="6">
  <image width="64" height="48" source="landmarks/pyramid.png" />
 </tile>
 <tile id="7">
  <image width="52" height="57" source="landmarks/workshop.png" />
 </tile>
 <tile id="8">
  <image width="32" height="74" source="landmarks/tower.png" />
 </tile>
 <tile id="9">
  <image width="40" height="52" source="landmarks/lighthouse.png" />
 </tile>
 <tile id="10">
  <image width="56" height="41" source="landmarks/cave.png" />
 </tile>
 <tile id="11">
  <image width="32" height="40" source="landmarks/shrine.png" />
 </tile>
 <tile id="12">
  <image width="60" height="72" source="landmarks/sanctum.png" />
 </tile>
 <tile id="13">
  <image width="22" height="49" source="landmarks/flagpole.png" />
 </tile>
 <tile id="14">
  <image width="78" height="80" source="landmarks/gate.png" />
 </tile>
</tileset>
