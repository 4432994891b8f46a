<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="landmarks" tilewidth="88" tileheight="86" tilecount="15" columns="0" objectalignment="bottom">
 <tile id="0">
  <properties>
   <property name="light" type="float" value="6.5" />
   <property name="light_color" type="string" value="#ffffc878" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="80" height="86" source="landmarks/castle.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="light" type="float" value="5.5" />
   <property name="light_color" type="string" value="#ffffc878" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="88" height="59" source="landmarks/town.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="light" type="float" value="5.5" />
   <property name="light_color" type="string" value="#ffffc878" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="74" height="51" source="landmarks/village.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="light" type="float" value="5.5" />
   <property name="light_color" type="string" value="#ffffc878" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="70" height="42" source="landmarks/snow_village.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="light" type="float" value="5.5" />
   <property name="light_color" type="string" value="#ffffc878" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="70" height="42" source="landmarks/marsh_village.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="light" type="float" value="5.5" />
   <property name="light_color" type="string" value="#ffffc878" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="62" height="43" source="landmarks/oasis.png" />
 </tile>
 <tile id="6">
  <image width="64" height="48" source="landmarks/pyramid.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="light" type="float" value="4.5" />
   <property name="light_color" type="string" value="#ffffc878" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="52" height="57" source="landmarks/workshop.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="light" type="float" value="4" />
   <property name="light_color" type="string" value="#ffd296ff" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="32" height="74" source="landmarks/tower.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="light" type="float" value="11" />
   <property name="light_color" type="string" value="#fffff0b4" />
   <property name="light_windows" type="string" value="#ffffe88c" />
  </properties>
  <image width="40" height="52" source="landmarks/lighthouse.png" />
 </tile>
 <tile id="10">
  <image width="56" height="41" source="landmarks/cave.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="light" type="float" value="4" />
   <property name="light_color" type="string" value="#ff8cdcff" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="32" height="40" source="landmarks/shrine.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="light" type="float" value="6" />
   <property name="light_color" type="string" value="#ff8cdcff" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="60" height="72" source="landmarks/sanctum.png" />
 </tile>
 <tile id="13">
  <image width="22" height="49" source="landmarks/flagpole.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="light" type="float" value="6" />
   <property name="light_color" type="string" value="#ffd296ff" />
   <property name="light_windows" type="string" value="#ff242c60" />
  </properties>
  <image width="78" height="80" source="landmarks/gate.png" />
 </tile>
</tileset>
