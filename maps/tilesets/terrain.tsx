<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="1632" columns="32">
 <image source="terrain.png" width="512" height="816" />
 <tile id="0" type="bridge">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="solid" type="bool" value="false" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1" type="bridge">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="solid" type="bool" value="false" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="2" type="bridge">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="solid" type="bool" value="false" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="3" type="bridge">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="solid" type="bool" value="false" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="8" type="dock">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="solid" type="bool" value="false" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="9" type="dock">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="solid" type="bool" value="false" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="10" type="dock">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="solid" type="bool" value="false" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="11" type="dock">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="solid" type="bool" value="false" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="13" type="grass" />
 <tile id="14" type="grass" />
 <tile id="15" type="grass" />
 <tile id="16" type="grass" />
 <tile id="17" type="grass" />
 <tile id="18" type="grass" />
 <tile id="19" type="grass" />
 <tile id="20" type="grass" />
 <tile id="21" type="grass" />
 <tile id="22" type="grass" />
 <tile id="23" type="grass" />
 <tile id="24" type="grass" />
 <tile id="25" type="grass" />
 <tile id="26" type="grass" />
 <tile id="27" type="grass" />
 <tile id="28" type="grass" />
 <tile id="29" type="grass" />
 <tile id="30" type="grass" />
 <tile id="31" type="grass" />
 <tile id="32" type="grass" />
 <tile id="33" type="grass" />
 <tile id="34" type="grass" />
 <tile id="35" type="grass" />
 <tile id="36" type="grass" />
 <tile id="37" type="grass" />
 <tile id="38" type="grass" />
 <tile id="39" type="grass" />
 <tile id="40" type="grass" />
 <tile id="41" type="grass" />
 <tile id="42" type="grass" />
 <tile id="43" type="grass" />
 <tile id="44" type="grass" />
 <tile id="45" type="grass" />
 <tile id="46" type="grass" />
 <tile id="47" type="grass" />
 <tile id="48" type="grass" />
 <tile id="49" type="grass" />
 <tile id="50" type="grass" />
 <tile id="51" type="grass" />
 <tile id="52" type="grass" />
 <tile id="53" type="grass" />
 <tile id="54" type="grass" />
 <tile id="55" type="grass" />
 <tile id="56" type="grass" />
 <tile id="57" type="grass" />
 <tile id="58" type="grass" />
 <tile id="59" type="grass" />
 <tile id="60" type="grass" />
 <tile id="61" type="grass" />
 <tile id="62" type="grass" />
 <tile id="63" type="grass" />
 <tile id="64" type="grass" />
 <tile id="65" type="grass" />
 <tile id="66" type="grass" />
 <tile id="67" type="grass" />
 <tile id="68" type="grass" />
 <tile id="69" type="grass" />
 <tile id="70" type="grass" />
 <tile id="71" type="grass" />
 <tile id="72" type="grass" />
 <tile id="73" type="grass" />
 <tile id="74" type="grass" />
 <tile id="75" type="grass" />
 <tile id="76" type="grass" />
 <tile id="77" type="grass" />
 <tile id="78" type="grass" />
 <tile id="79" type="grass" />
 <tile id="80" type="grass" />
 <tile id="81" type="grass" />
 <tile id="82" type="grass" />
 <tile id="83" type="grass" />
 <tile id="84" type="grass" />
 <tile id="85" type="grass" />
 <tile id="86" type="grass" />
 <tile id="87" type="grass" />
 <tile id="88" type="grass" />
 <tile id="89" type="grass" />
 <tile id="90" type="grass" />
 <tile id="91" type="grass" />
 <tile id="92" type="grass" />
 <tile id="93" type="grass" />
 <tile id="94" type="grass" />
 <tile id="95" type="grass" />
 <tile id="96" type="grass" />
 <tile id="97" type="grass" />
 <tile id="98" type="grass" />
 <tile id="99" type="grass" />
 <tile id="100" type="grass" />
 <tile id="101" type="grass" />
 <tile id="102" type="grass" />
 <tile id="103" type="grass" />
 <tile id="104" type="grass" />
 <tile id="105" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="106" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="107" type="grass" />
 <tile id="108" type="grass" />
 <tile id="109" type="grass" />
 <tile id="110" type="grass" />
 <tile id="111" type="grass" />
 <tile id="112" type="grass" />
 <tile id="113" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="114" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="115" type="grass" />
 <tile id="116" type="grass" />
 <tile id="117" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="118" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="119" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="120" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="121" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="122" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="123" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="124" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="125" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="126" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="127" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="128" type="hills">
  <properties>
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="129" type="grass" />
 <tile id="130" type="grass" />
 <tile id="131" type="grass" />
 <tile id="132" type="grass" />
 <tile id="133" type="grass" />
 <tile id="134" type="grass" />
 <tile id="135" type="grass" />
 <tile id="136" type="grass" />
 <tile id="137" type="grass" />
 <tile id="138" type="grass" />
 <tile id="139" type="grass" />
 <tile id="140" type="grass" />
 <tile id="141" type="grass" />
 <tile id="142" type="grass" />
 <tile id="143" type="grass" />
 <tile id="144" type="grass" />
 <tile id="145" type="grass" />
 <tile id="146" type="grass" />
 <tile id="147" type="grass" />
 <tile id="148" type="grass" />
 <tile id="149" type="grass" />
 <tile id="150" type="grass" />
 <tile id="151" type="grass" />
 <tile id="152" type="grass" />
 <tile id="153" type="grass" />
 <tile id="154" type="grass" />
 <tile id="155" type="grass" />
 <tile id="156" type="grass" />
 <tile id="157" type="grass" />
 <tile id="158" type="grass" />
 <tile id="159" type="grass" />
 <tile id="160" type="grass" />
 <tile id="161" type="grass" />
 <tile id="162" type="grass" />
 <tile id="163" type="grass" />
 <tile id="164" type="grass" />
 <tile id="177" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="178" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="191" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="195" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="196" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="199" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="200" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="201" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="202" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="203" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="204" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="217" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="242" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="248" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="251" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="252" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="256" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="257" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="260" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="261" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="262" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="263" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="264" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="265" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="268" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="274" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="277" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="278" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="279" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="280" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="281" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="282" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="283" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="284" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="287" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="288" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="289" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="290" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="291" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="292" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="293" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="294" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="295" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="296" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="297" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="298" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="299" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="300" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="301" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="302" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="303" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="304" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="305" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="306" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="307" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="308" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="309" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="310" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="311" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="312" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="313" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="314" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="315" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="316" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="317" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="318" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="319" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="320" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="321" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="322" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="323" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="324" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="325" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="326" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="327" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="328" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="329" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="330" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="331" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="332" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="333" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="334" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="335" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="336" type="desert">
  <properties>
   <property name="grip" type="float" value="0.7" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="341" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="342" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="345" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="346" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="347" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="348" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="349" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="350" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="353" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="354" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="355" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="356" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="357" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="358" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="359" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="360" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="361" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="362" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="363" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="364" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="365" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="366" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="367" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="368" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="369" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="370" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="371" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="372" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="373" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="374" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="375" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="376" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="377" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="378" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="379" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="380" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="381" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="382" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="383" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="384" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="385" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="386" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="387" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="388" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="389" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="390" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="391" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="392" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="393" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="394" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="395" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="396" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="397" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="398" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="399" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="400" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="401" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="402" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="403" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="404" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="405" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="406" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="407" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="408" type="swamp">
  <properties>
   <property name="speed" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="413" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="414" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="417" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="418" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="419" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="420" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="421" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="422" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="425" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="426" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="427" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="428" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="429" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="430" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="431" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="432" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="433" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="434" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="435" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="436" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="437" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="438" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="439" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="440" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="441" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="442" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="443" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="444" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="445" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="446" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="447" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="448" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="449" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="450" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="451" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="452" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="453" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="454" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="455" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="456" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="457" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="458" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="459" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="460" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="461" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="462" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="463" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="464" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="465" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="466" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="467" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="468" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="469" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="470" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="471" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="472" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="473" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="474" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="475" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="476" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="477" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="478" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="479" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="480" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="481" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="482" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="483" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="484" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="485" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="486" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="487" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="488" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="489" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="490" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="491" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="492" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="493" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="494" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="495" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="496" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="497" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="498" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="499" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="500" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="501" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="502" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="503" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="504" type="snow">
  <properties>
   <property name="grip" type="float" value="0.6" />
   <property name="speed" type="float" value="0.8" />
  </properties>
 </tile>
 <tile id="505" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="506" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="507" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="508" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="509" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="510" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="511" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="512" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="513" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="514" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="515" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="516" type="ice">
  <properties>
   <property name="grip" type="float" value="0.1" />
   <property name="speed" type="float" value="1" />
  </properties>
 </tile>
 <tile id="521" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="522" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="525" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="526" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="527" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="528" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="529" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="530" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="533" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="534" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="535" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="536" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="537" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="538" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="539" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="540" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="541" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="542" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="543" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="544" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="545" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="546" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="547" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="548" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="549" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="550" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="551" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="552" type="forest">
  <properties>
   <property name="speed" type="float" value="0.65" />
  </properties>
 </tile>
 <tile id="565" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="566" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="573" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="574" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="577" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="578" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="579" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="580" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="581" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="582" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="583" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="584" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="585" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="586" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="587" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="588" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="589" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="590" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="591" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="592" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="593" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="594" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="595" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="596" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="597" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="598" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="599" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="600" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="601" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="602" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="603" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="604" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="605" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="606" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="607" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="608" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="609" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="610" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="611" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="612" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="613" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="614" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="615" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="616" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="617" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="618" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="619" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="620" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="621" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="622" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="623" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="624" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="625" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="626" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="627" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="628" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="629" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="630" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="631" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="632" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="633" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="634" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="635" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="636" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="637" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="638" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="639" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="640" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="641" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="642" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="643" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="644" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="645" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="646" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="647" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="648" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="649" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="650" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="651" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="652" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="653" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="654" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="655" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="656" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="657" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="658" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="659" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="660" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="661" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="662" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="663" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="664" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="665" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="666" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="667" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="668" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="669" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="670" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="671" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="672" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="673" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="674" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="675" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="676" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="677" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="678" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="679" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="680" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="681" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="682" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="683" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="684" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="685" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="686" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="687" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="688" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="689" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="690" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="691" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="692" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="693" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="694" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="695" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="696" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="697" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="698" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="699" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="700" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="701" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="702" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="703" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="704" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="705" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="706" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="707" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="708" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="709" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="710" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="711" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="712" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="713" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="714" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="715" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="716" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="717" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="718" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="719" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="720" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="721" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="722" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="723" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="724" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="725">
  <animation>
   <frame tileid="725" duration="280" />
   <frame tileid="1005" duration="280" />
   <frame tileid="1006" duration="280" />
   <frame tileid="1007" duration="280" />
  </animation>
 </tile>
 <tile id="726">
  <animation>
   <frame tileid="726" duration="280" />
   <frame tileid="1008" duration="280" />
   <frame tileid="1009" duration="280" />
   <frame tileid="1010" duration="280" />
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="727" duration="280" />
   <frame tileid="1011" duration="280" />
   <frame tileid="1012" duration="280" />
   <frame tileid="1013" duration="280" />
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="728" duration="280" />
   <frame tileid="1014" duration="280" />
   <frame tileid="1015" duration="280" />
   <frame tileid="1016" duration="280" />
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="280" />
   <frame tileid="1017" duration="280" />
   <frame tileid="1018" duration="280" />
   <frame tileid="1019" duration="280" />
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="280" />
   <frame tileid="1020" duration="280" />
   <frame tileid="1021" duration="280" />
   <frame tileid="1022" duration="280" />
  </animation>
 </tile>
 <tile id="731">
  <animation>
   <frame tileid="731" duration="280" />
   <frame tileid="1023" duration="280" />
   <frame tileid="1024" duration="280" />
   <frame tileid="1025" duration="280" />
  </animation>
 </tile>
 <tile id="732">
  <animation>
   <frame tileid="732" duration="280" />
   <frame tileid="1026" duration="280" />
   <frame tileid="1027" duration="280" />
   <frame tileid="1028" duration="280" />
  </animation>
 </tile>
 <tile id="733">
  <animation>
   <frame tileid="733" duration="280" />
   <frame tileid="1029" duration="280" />
   <frame tileid="1030" duration="280" />
   <frame tileid="1031" duration="280" />
  </animation>
 </tile>
 <tile id="734">
  <animation>
   <frame tileid="734" duration="280" />
   <frame tileid="1032" duration="280" />
   <frame tileid="1033" duration="280" />
   <frame tileid="1034" duration="280" />
  </animation>
 </tile>
 <tile id="735">
  <animation>
   <frame tileid="735" duration="280" />
   <frame tileid="1035" duration="280" />
   <frame tileid="1036" duration="280" />
   <frame tileid="1037" duration="280" />
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="736" duration="280" />
   <frame tileid="1038" duration="280" />
   <frame tileid="1039" duration="280" />
   <frame tileid="1040" duration="280" />
  </animation>
 </tile>
 <tile id="737">
  <animation>
   <frame tileid="737" duration="280" />
   <frame tileid="1041" duration="280" />
   <frame tileid="1042" duration="280" />
   <frame tileid="1043" duration="280" />
  </animation>
 </tile>
 <tile id="738">
  <animation>
   <frame tileid="738" duration="280" />
   <frame tileid="1044" duration="280" />
   <frame tileid="1045" duration="280" />
   <frame tileid="1046" duration="280" />
  </animation>
 </tile>
 <tile id="739">
  <animation>
   <frame tileid="739" duration="280" />
   <frame tileid="1047" duration="280" />
   <frame tileid="1048" duration="280" />
   <frame tileid="1049" duration="280" />
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="280" />
   <frame tileid="1050" duration="280" />
   <frame tileid="1051" duration="280" />
   <frame tileid="1052" duration="280" />
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="280" />
   <frame tileid="1053" duration="280" />
   <frame tileid="1054" duration="280" />
   <frame tileid="1055" duration="280" />
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="280" />
   <frame tileid="1056" duration="280" />
   <frame tileid="1057" duration="280" />
   <frame tileid="1058" duration="280" />
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="280" />
   <frame tileid="1059" duration="280" />
   <frame tileid="1060" duration="280" />
   <frame tileid="1061" duration="280" />
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="280" />
   <frame tileid="1062" duration="280" />
   <frame tileid="1063" duration="280" />
   <frame tileid="1064" duration="280" />
  </animation>
 </tile>
 <tile id="745">
  <animation>
   <frame tileid="745" duration="280" />
   <frame tileid="1065" duration="280" />
   <frame tileid="1066" duration="280" />
   <frame tileid="1067" duration="280" />
  </animation>
 </tile>
 <tile id="746" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="746" duration="280" />
   <frame tileid="1068" duration="280" />
   <frame tileid="1069" duration="280" />
   <frame tileid="1070" duration="280" />
  </animation>
 </tile>
 <tile id="747" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="747" duration="280" />
   <frame tileid="1071" duration="280" />
   <frame tileid="1072" duration="280" />
   <frame tileid="1073" duration="280" />
  </animation>
 </tile>
 <tile id="748" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="748" duration="280" />
   <frame tileid="1074" duration="280" />
   <frame tileid="1075" duration="280" />
   <frame tileid="1076" duration="280" />
  </animation>
 </tile>
 <tile id="749">
  <animation>
   <frame tileid="749" duration="280" />
   <frame tileid="1077" duration="280" />
   <frame tileid="1078" duration="280" />
   <frame tileid="1079" duration="280" />
  </animation>
 </tile>
 <tile id="750" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="750" duration="280" />
   <frame tileid="1080" duration="280" />
   <frame tileid="1081" duration="280" />
   <frame tileid="1082" duration="280" />
  </animation>
 </tile>
 <tile id="751" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="751" duration="280" />
   <frame tileid="1083" duration="280" />
   <frame tileid="1084" duration="280" />
   <frame tileid="1085" duration="280" />
  </animation>
 </tile>
 <tile id="752">
  <animation>
   <frame tileid="752" duration="280" />
   <frame tileid="1086" duration="280" />
   <frame tileid="1087" duration="280" />
   <frame tileid="1088" duration="280" />
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="280" />
   <frame tileid="1089" duration="280" />
   <frame tileid="1090" duration="280" />
   <frame tileid="1091" duration="280" />
  </animation>
 </tile>
 <tile id="754">
  <animation>
   <frame tileid="754" duration="280" />
   <frame tileid="1092" duration="280" />
   <frame tileid="1093" duration="280" />
   <frame tileid="1094" duration="280" />
  </animation>
 </tile>
 <tile id="755">
  <animation>
   <frame tileid="755" duration="280" />
   <frame tileid="1095" duration="280" />
   <frame tileid="1096" duration="280" />
   <frame tileid="1097" duration="280" />
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="280" />
   <frame tileid="1098" duration="280" />
   <frame tileid="1099" duration="280" />
   <frame tileid="1100" duration="280" />
  </animation>
 </tile>
 <tile id="757">
  <animation>
   <frame tileid="757" duration="280" />
   <frame tileid="1101" duration="280" />
   <frame tileid="1102" duration="280" />
   <frame tileid="1103" duration="280" />
  </animation>
 </tile>
 <tile id="758" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="758" duration="280" />
   <frame tileid="1104" duration="280" />
   <frame tileid="1105" duration="280" />
   <frame tileid="1106" duration="280" />
  </animation>
 </tile>
 <tile id="759" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="759" duration="280" />
   <frame tileid="1107" duration="280" />
   <frame tileid="1108" duration="280" />
   <frame tileid="1109" duration="280" />
  </animation>
 </tile>
 <tile id="760">
  <animation>
   <frame tileid="760" duration="280" />
   <frame tileid="1110" duration="280" />
   <frame tileid="1111" duration="280" />
   <frame tileid="1112" duration="280" />
  </animation>
 </tile>
 <tile id="761">
  <animation>
   <frame tileid="761" duration="280" />
   <frame tileid="1113" duration="280" />
   <frame tileid="1114" duration="280" />
   <frame tileid="1115" duration="280" />
  </animation>
 </tile>
 <tile id="762" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="762" duration="280" />
   <frame tileid="1116" duration="280" />
   <frame tileid="1117" duration="280" />
   <frame tileid="1118" duration="280" />
  </animation>
 </tile>
 <tile id="763" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="763" duration="280" />
   <frame tileid="1119" duration="280" />
   <frame tileid="1120" duration="280" />
   <frame tileid="1121" duration="280" />
  </animation>
 </tile>
 <tile id="764" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="764" duration="280" />
   <frame tileid="1122" duration="280" />
   <frame tileid="1123" duration="280" />
   <frame tileid="1124" duration="280" />
  </animation>
 </tile>
 <tile id="765">
  <animation>
   <frame tileid="765" duration="280" />
   <frame tileid="1125" duration="280" />
   <frame tileid="1126" duration="280" />
   <frame tileid="1127" duration="280" />
  </animation>
 </tile>
 <tile id="766">
  <animation>
   <frame tileid="766" duration="280" />
   <frame tileid="1128" duration="280" />
   <frame tileid="1129" duration="280" />
   <frame tileid="1130" duration="280" />
  </animation>
 </tile>
 <tile id="767">
  <animation>
   <frame tileid="767" duration="280" />
   <frame tileid="1131" duration="280" />
   <frame tileid="1132" duration="280" />
   <frame tileid="1133" duration="280" />
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="280" />
   <frame tileid="1134" duration="280" />
   <frame tileid="1135" duration="280" />
   <frame tileid="1136" duration="280" />
  </animation>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="769" duration="280" />
   <frame tileid="1137" duration="280" />
   <frame tileid="1138" duration="280" />
   <frame tileid="1139" duration="280" />
  </animation>
 </tile>
 <tile id="770">
  <animation>
   <frame tileid="770" duration="280" />
   <frame tileid="1140" duration="280" />
   <frame tileid="1141" duration="280" />
   <frame tileid="1142" duration="280" />
  </animation>
 </tile>
 <tile id="771">
  <animation>
   <frame tileid="771" duration="280" />
   <frame tileid="1143" duration="280" />
   <frame tileid="1144" duration="280" />
   <frame tileid="1145" duration="280" />
  </animation>
 </tile>
 <tile id="772" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="772" duration="280" />
   <frame tileid="1146" duration="280" />
   <frame tileid="1147" duration="280" />
   <frame tileid="1148" duration="280" />
  </animation>
 </tile>
 <tile id="773" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="773" duration="280" />
   <frame tileid="1149" duration="280" />
   <frame tileid="1150" duration="280" />
   <frame tileid="1151" duration="280" />
  </animation>
 </tile>
 <tile id="774" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="774" duration="280" />
   <frame tileid="1152" duration="280" />
   <frame tileid="1153" duration="280" />
   <frame tileid="1154" duration="280" />
  </animation>
 </tile>
 <tile id="775">
  <animation>
   <frame tileid="775" duration="280" />
   <frame tileid="1155" duration="280" />
   <frame tileid="1156" duration="280" />
   <frame tileid="1157" duration="280" />
  </animation>
 </tile>
 <tile id="776" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="776" duration="280" />
   <frame tileid="1158" duration="280" />
   <frame tileid="1159" duration="280" />
   <frame tileid="1160" duration="280" />
  </animation>
 </tile>
 <tile id="777" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="777" duration="280" />
   <frame tileid="1161" duration="280" />
   <frame tileid="1162" duration="280" />
   <frame tileid="1163" duration="280" />
  </animation>
 </tile>
 <tile id="778">
  <animation>
   <frame tileid="778" duration="280" />
   <frame tileid="1164" duration="280" />
   <frame tileid="1165" duration="280" />
   <frame tileid="1166" duration="280" />
  </animation>
 </tile>
 <tile id="779">
  <animation>
   <frame tileid="779" duration="280" />
   <frame tileid="1167" duration="280" />
   <frame tileid="1168" duration="280" />
   <frame tileid="1169" duration="280" />
  </animation>
 </tile>
 <tile id="780" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="780" duration="280" />
   <frame tileid="1170" duration="280" />
   <frame tileid="1171" duration="280" />
   <frame tileid="1172" duration="280" />
  </animation>
 </tile>
 <tile id="781" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="781" duration="280" />
   <frame tileid="1173" duration="280" />
   <frame tileid="1174" duration="280" />
   <frame tileid="1175" duration="280" />
  </animation>
 </tile>
 <tile id="782" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="782" duration="280" />
   <frame tileid="1176" duration="280" />
   <frame tileid="1177" duration="280" />
   <frame tileid="1178" duration="280" />
  </animation>
 </tile>
 <tile id="783" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="783" duration="280" />
   <frame tileid="1179" duration="280" />
   <frame tileid="1180" duration="280" />
   <frame tileid="1181" duration="280" />
  </animation>
 </tile>
 <tile id="784" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="784" duration="280" />
   <frame tileid="1182" duration="280" />
   <frame tileid="1183" duration="280" />
   <frame tileid="1184" duration="280" />
  </animation>
 </tile>
 <tile id="785" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="785" duration="280" />
   <frame tileid="1185" duration="280" />
   <frame tileid="1186" duration="280" />
   <frame tileid="1187" duration="280" />
  </animation>
 </tile>
 <tile id="786" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="786" duration="280" />
   <frame tileid="1188" duration="280" />
   <frame tileid="1189" duration="280" />
   <frame tileid="1190" duration="280" />
  </animation>
 </tile>
 <tile id="787" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="787" duration="280" />
   <frame tileid="1191" duration="280" />
   <frame tileid="1192" duration="280" />
   <frame tileid="1193" duration="280" />
  </animation>
 </tile>
 <tile id="788" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="788" duration="280" />
   <frame tileid="1194" duration="280" />
   <frame tileid="1195" duration="280" />
   <frame tileid="1196" duration="280" />
  </animation>
 </tile>
 <tile id="789" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="789" duration="280" />
   <frame tileid="1197" duration="280" />
   <frame tileid="1198" duration="280" />
   <frame tileid="1199" duration="280" />
  </animation>
 </tile>
 <tile id="790" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="790" duration="280" />
   <frame tileid="1200" duration="280" />
   <frame tileid="1201" duration="280" />
   <frame tileid="1202" duration="280" />
  </animation>
 </tile>
 <tile id="791" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="791" duration="280" />
   <frame tileid="1203" duration="280" />
   <frame tileid="1204" duration="280" />
   <frame tileid="1205" duration="280" />
  </animation>
 </tile>
 <tile id="792" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="792" duration="280" />
   <frame tileid="1206" duration="280" />
   <frame tileid="1207" duration="280" />
   <frame tileid="1208" duration="280" />
  </animation>
 </tile>
 <tile id="793" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="793" duration="280" />
   <frame tileid="1209" duration="280" />
   <frame tileid="1210" duration="280" />
   <frame tileid="1211" duration="280" />
  </animation>
 </tile>
 <tile id="794" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="794" duration="280" />
   <frame tileid="1212" duration="280" />
   <frame tileid="1213" duration="280" />
   <frame tileid="1214" duration="280" />
  </animation>
 </tile>
 <tile id="795" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="795" duration="280" />
   <frame tileid="1215" duration="280" />
   <frame tileid="1216" duration="280" />
   <frame tileid="1217" duration="280" />
  </animation>
 </tile>
 <tile id="796" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="796" duration="280" />
   <frame tileid="1218" duration="280" />
   <frame tileid="1219" duration="280" />
   <frame tileid="1220" duration="280" />
  </animation>
 </tile>
 <tile id="797" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="797" duration="280" />
   <frame tileid="1221" duration="280" />
   <frame tileid="1222" duration="280" />
   <frame tileid="1223" duration="280" />
  </animation>
 </tile>
 <tile id="798" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="798" duration="280" />
   <frame tileid="1224" duration="280" />
   <frame tileid="1225" duration="280" />
   <frame tileid="1226" duration="280" />
  </animation>
 </tile>
 <tile id="799" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="799" duration="280" />
   <frame tileid="1227" duration="280" />
   <frame tileid="1228" duration="280" />
   <frame tileid="1229" duration="280" />
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="280" />
   <frame tileid="1230" duration="280" />
   <frame tileid="1231" duration="280" />
   <frame tileid="1232" duration="280" />
  </animation>
 </tile>
 <tile id="801" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="801" duration="280" />
   <frame tileid="1233" duration="280" />
   <frame tileid="1234" duration="280" />
   <frame tileid="1235" duration="280" />
  </animation>
 </tile>
 <tile id="802" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="802" duration="280" />
   <frame tileid="1236" duration="280" />
   <frame tileid="1237" duration="280" />
   <frame tileid="1238" duration="280" />
  </animation>
 </tile>
 <tile id="803" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="803" duration="280" />
   <frame tileid="1239" duration="280" />
   <frame tileid="1240" duration="280" />
   <frame tileid="1241" duration="280" />
  </animation>
 </tile>
 <tile id="804" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="804" duration="280" />
   <frame tileid="1242" duration="280" />
   <frame tileid="1243" duration="280" />
   <frame tileid="1244" duration="280" />
  </animation>
 </tile>
 <tile id="805" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="805" duration="280" />
   <frame tileid="1245" duration="280" />
   <frame tileid="1246" duration="280" />
   <frame tileid="1247" duration="280" />
  </animation>
 </tile>
 <tile id="806" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="806" duration="280" />
   <frame tileid="1248" duration="280" />
   <frame tileid="1249" duration="280" />
   <frame tileid="1250" duration="280" />
  </animation>
 </tile>
 <tile id="807" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="807" duration="280" />
   <frame tileid="1251" duration="280" />
   <frame tileid="1252" duration="280" />
   <frame tileid="1253" duration="280" />
  </animation>
 </tile>
 <tile id="808" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="808" duration="280" />
   <frame tileid="1254" duration="280" />
   <frame tileid="1255" duration="280" />
   <frame tileid="1256" duration="280" />
  </animation>
 </tile>
 <tile id="809" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="809" duration="280" />
   <frame tileid="1257" duration="280" />
   <frame tileid="1258" duration="280" />
   <frame tileid="1259" duration="280" />
  </animation>
 </tile>
 <tile id="810" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="810" duration="280" />
   <frame tileid="1260" duration="280" />
   <frame tileid="1261" duration="280" />
   <frame tileid="1262" duration="280" />
  </animation>
 </tile>
 <tile id="811" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="811" duration="280" />
   <frame tileid="1263" duration="280" />
   <frame tileid="1264" duration="280" />
   <frame tileid="1265" duration="280" />
  </animation>
 </tile>
 <tile id="812" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="812" duration="280" />
   <frame tileid="1266" duration="280" />
   <frame tileid="1267" duration="280" />
   <frame tileid="1268" duration="280" />
  </animation>
 </tile>
 <tile id="813">
  <animation>
   <frame tileid="813" duration="280" />
   <frame tileid="1269" duration="280" />
   <frame tileid="1270" duration="280" />
   <frame tileid="1271" duration="280" />
  </animation>
 </tile>
 <tile id="814">
  <animation>
   <frame tileid="814" duration="280" />
   <frame tileid="1272" duration="280" />
   <frame tileid="1273" duration="280" />
   <frame tileid="1274" duration="280" />
  </animation>
 </tile>
 <tile id="815">
  <animation>
   <frame tileid="815" duration="280" />
   <frame tileid="1275" duration="280" />
   <frame tileid="1276" duration="280" />
   <frame tileid="1277" duration="280" />
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="280" />
   <frame tileid="1278" duration="280" />
   <frame tileid="1279" duration="280" />
   <frame tileid="1280" duration="280" />
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="280" />
   <frame tileid="1281" duration="280" />
   <frame tileid="1282" duration="280" />
   <frame tileid="1283" duration="280" />
  </animation>
 </tile>
 <tile id="818">
  <animation>
   <frame tileid="818" duration="280" />
   <frame tileid="1284" duration="280" />
   <frame tileid="1285" duration="280" />
   <frame tileid="1286" duration="280" />
  </animation>
 </tile>
 <tile id="819" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="819" duration="280" />
   <frame tileid="1287" duration="280" />
   <frame tileid="1288" duration="280" />
   <frame tileid="1289" duration="280" />
  </animation>
 </tile>
 <tile id="820" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="820" duration="280" />
   <frame tileid="1290" duration="280" />
   <frame tileid="1291" duration="280" />
   <frame tileid="1292" duration="280" />
  </animation>
 </tile>
 <tile id="821">
  <animation>
   <frame tileid="821" duration="280" />
   <frame tileid="1293" duration="280" />
   <frame tileid="1294" duration="280" />
   <frame tileid="1295" duration="280" />
  </animation>
 </tile>
 <tile id="822">
  <animation>
   <frame tileid="822" duration="280" />
   <frame tileid="1296" duration="280" />
   <frame tileid="1297" duration="280" />
   <frame tileid="1298" duration="280" />
  </animation>
 </tile>
 <tile id="823" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="823" duration="280" />
   <frame tileid="1299" duration="280" />
   <frame tileid="1300" duration="280" />
   <frame tileid="1301" duration="280" />
  </animation>
 </tile>
 <tile id="824" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="824" duration="280" />
   <frame tileid="1302" duration="280" />
   <frame tileid="1303" duration="280" />
   <frame tileid="1304" duration="280" />
  </animation>
 </tile>
 <tile id="825" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="825" duration="280" />
   <frame tileid="1305" duration="280" />
   <frame tileid="1306" duration="280" />
   <frame tileid="1307" duration="280" />
  </animation>
 </tile>
 <tile id="826">
  <animation>
   <frame tileid="826" duration="280" />
   <frame tileid="1308" duration="280" />
   <frame tileid="1309" duration="280" />
   <frame tileid="1310" duration="280" />
  </animation>
 </tile>
 <tile id="827" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="827" duration="280" />
   <frame tileid="1311" duration="280" />
   <frame tileid="1312" duration="280" />
   <frame tileid="1313" duration="280" />
  </animation>
 </tile>
 <tile id="828" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="828" duration="280" />
   <frame tileid="1314" duration="280" />
   <frame tileid="1315" duration="280" />
   <frame tileid="1316" duration="280" />
  </animation>
 </tile>
 <tile id="829" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="829" duration="280" />
   <frame tileid="1317" duration="280" />
   <frame tileid="1318" duration="280" />
   <frame tileid="1319" duration="280" />
  </animation>
 </tile>
 <tile id="830" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="830" duration="280" />
   <frame tileid="1320" duration="280" />
   <frame tileid="1321" duration="280" />
   <frame tileid="1322" duration="280" />
  </animation>
 </tile>
 <tile id="831" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="831" duration="280" />
   <frame tileid="1323" duration="280" />
   <frame tileid="1324" duration="280" />
   <frame tileid="1325" duration="280" />
  </animation>
 </tile>
 <tile id="832" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="832" duration="280" />
   <frame tileid="1326" duration="280" />
   <frame tileid="1327" duration="280" />
   <frame tileid="1328" duration="280" />
  </animation>
 </tile>
 <tile id="833" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="833" duration="280" />
   <frame tileid="1329" duration="280" />
   <frame tileid="1330" duration="280" />
   <frame tileid="1331" duration="280" />
  </animation>
 </tile>
 <tile id="834" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="834" duration="280" />
   <frame tileid="1332" duration="280" />
   <frame tileid="1333" duration="280" />
   <frame tileid="1334" duration="280" />
  </animation>
 </tile>
 <tile id="835" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="835" duration="280" />
   <frame tileid="1335" duration="280" />
   <frame tileid="1336" duration="280" />
   <frame tileid="1337" duration="280" />
  </animation>
 </tile>
 <tile id="836" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="836" duration="280" />
   <frame tileid="1338" duration="280" />
   <frame tileid="1339" duration="280" />
   <frame tileid="1340" duration="280" />
  </animation>
 </tile>
 <tile id="837" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="837" duration="280" />
   <frame tileid="1341" duration="280" />
   <frame tileid="1342" duration="280" />
   <frame tileid="1343" duration="280" />
  </animation>
 </tile>
 <tile id="838" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="838" duration="280" />
   <frame tileid="1344" duration="280" />
   <frame tileid="1345" duration="280" />
   <frame tileid="1346" duration="280" />
  </animation>
 </tile>
 <tile id="839">
  <animation>
   <frame tileid="839" duration="280" />
   <frame tileid="1347" duration="280" />
   <frame tileid="1348" duration="280" />
   <frame tileid="1349" duration="280" />
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="280" />
   <frame tileid="1350" duration="280" />
   <frame tileid="1351" duration="280" />
   <frame tileid="1352" duration="280" />
  </animation>
 </tile>
 <tile id="841" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="841" duration="280" />
   <frame tileid="1353" duration="280" />
   <frame tileid="1354" duration="280" />
   <frame tileid="1355" duration="280" />
  </animation>
 </tile>
 <tile id="842" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="842" duration="280" />
   <frame tileid="1356" duration="280" />
   <frame tileid="1357" duration="280" />
   <frame tileid="1358" duration="280" />
  </animation>
 </tile>
 <tile id="843" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="843" duration="280" />
   <frame tileid="1359" duration="280" />
   <frame tileid="1360" duration="280" />
   <frame tileid="1361" duration="280" />
  </animation>
 </tile>
 <tile id="844" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="844" duration="280" />
   <frame tileid="1362" duration="280" />
   <frame tileid="1363" duration="280" />
   <frame tileid="1364" duration="280" />
  </animation>
 </tile>
 <tile id="845" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="845" duration="280" />
   <frame tileid="1365" duration="280" />
   <frame tileid="1366" duration="280" />
   <frame tileid="1367" duration="280" />
  </animation>
 </tile>
 <tile id="846" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="846" duration="280" />
   <frame tileid="1368" duration="280" />
   <frame tileid="1369" duration="280" />
   <frame tileid="1370" duration="280" />
  </animation>
 </tile>
 <tile id="847" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="847" duration="280" />
   <frame tileid="1371" duration="280" />
   <frame tileid="1372" duration="280" />
   <frame tileid="1373" duration="280" />
  </animation>
 </tile>
 <tile id="848" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="848" duration="280" />
   <frame tileid="1374" duration="280" />
   <frame tileid="1375" duration="280" />
   <frame tileid="1376" duration="280" />
  </animation>
 </tile>
 <tile id="849" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="849" duration="280" />
   <frame tileid="1377" duration="280" />
   <frame tileid="1378" duration="280" />
   <frame tileid="1379" duration="280" />
  </animation>
 </tile>
 <tile id="850" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="850" duration="280" />
   <frame tileid="1380" duration="280" />
   <frame tileid="1381" duration="280" />
   <frame tileid="1382" duration="280" />
  </animation>
 </tile>
 <tile id="851" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="851" duration="280" />
   <frame tileid="1383" duration="280" />
   <frame tileid="1384" duration="280" />
   <frame tileid="1385" duration="280" />
  </animation>
 </tile>
 <tile id="852" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="852" duration="280" />
   <frame tileid="1386" duration="280" />
   <frame tileid="1387" duration="280" />
   <frame tileid="1388" duration="280" />
  </animation>
 </tile>
 <tile id="853" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="853" duration="280" />
   <frame tileid="1389" duration="280" />
   <frame tileid="1390" duration="280" />
   <frame tileid="1391" duration="280" />
  </animation>
 </tile>
 <tile id="854" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="854" duration="280" />
   <frame tileid="1392" duration="280" />
   <frame tileid="1393" duration="280" />
   <frame tileid="1394" duration="280" />
  </animation>
 </tile>
 <tile id="855" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="855" duration="280" />
   <frame tileid="1395" duration="280" />
   <frame tileid="1396" duration="280" />
   <frame tileid="1397" duration="280" />
  </animation>
 </tile>
 <tile id="856" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="856" duration="280" />
   <frame tileid="1398" duration="280" />
   <frame tileid="1399" duration="280" />
   <frame tileid="1400" duration="280" />
  </animation>
 </tile>
 <tile id="857" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="857" duration="280" />
   <frame tileid="1401" duration="280" />
   <frame tileid="1402" duration="280" />
   <frame tileid="1403" duration="280" />
  </animation>
 </tile>
 <tile id="858" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="858" duration="280" />
   <frame tileid="1404" duration="280" />
   <frame tileid="1405" duration="280" />
   <frame tileid="1406" duration="280" />
  </animation>
 </tile>
 <tile id="859" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="859" duration="280" />
   <frame tileid="1407" duration="280" />
   <frame tileid="1408" duration="280" />
   <frame tileid="1409" duration="280" />
  </animation>
 </tile>
 <tile id="860" type="river">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="860" duration="280" />
   <frame tileid="1410" duration="280" />
   <frame tileid="1411" duration="280" />
   <frame tileid="1412" duration="280" />
  </animation>
 </tile>
 <tile id="861" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="861" duration="280" />
   <frame tileid="1413" duration="280" />
   <frame tileid="1414" duration="280" />
   <frame tileid="1415" duration="280" />
  </animation>
 </tile>
 <tile id="862" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="862" duration="280" />
   <frame tileid="1416" duration="280" />
   <frame tileid="1417" duration="280" />
   <frame tileid="1418" duration="280" />
  </animation>
 </tile>
 <tile id="863" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="863" duration="280" />
   <frame tileid="1419" duration="280" />
   <frame tileid="1420" duration="280" />
   <frame tileid="1421" duration="280" />
  </animation>
 </tile>
 <tile id="864" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="864" duration="280" />
   <frame tileid="1422" duration="280" />
   <frame tileid="1423" duration="280" />
   <frame tileid="1424" duration="280" />
  </animation>
 </tile>
 <tile id="865" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="865" duration="280" />
   <frame tileid="1425" duration="280" />
   <frame tileid="1426" duration="280" />
   <frame tileid="1427" duration="280" />
  </animation>
 </tile>
 <tile id="866" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="866" duration="280" />
   <frame tileid="1428" duration="280" />
   <frame tileid="1429" duration="280" />
   <frame tileid="1430" duration="280" />
  </animation>
 </tile>
 <tile id="867" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="867" duration="280" />
   <frame tileid="1431" duration="280" />
   <frame tileid="1432" duration="280" />
   <frame tileid="1433" duration="280" />
  </animation>
 </tile>
 <tile id="868" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="868" duration="280" />
   <frame tileid="1434" duration="280" />
   <frame tileid="1435" duration="280" />
   <frame tileid="1436" duration="280" />
  </animation>
 </tile>
 <tile id="869" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="869" duration="280" />
   <frame tileid="1437" duration="280" />
   <frame tileid="1438" duration="280" />
   <frame tileid="1439" duration="280" />
  </animation>
 </tile>
 <tile id="870" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="870" duration="280" />
   <frame tileid="1440" duration="280" />
   <frame tileid="1441" duration="280" />
   <frame tileid="1442" duration="280" />
  </animation>
 </tile>
 <tile id="871" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="871" duration="280" />
   <frame tileid="1443" duration="280" />
   <frame tileid="1444" duration="280" />
   <frame tileid="1445" duration="280" />
  </animation>
 </tile>
 <tile id="872" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="872" duration="280" />
   <frame tileid="1446" duration="280" />
   <frame tileid="1447" duration="280" />
   <frame tileid="1448" duration="280" />
  </animation>
 </tile>
 <tile id="873" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="873" duration="280" />
   <frame tileid="1449" duration="280" />
   <frame tileid="1450" duration="280" />
   <frame tileid="1451" duration="280" />
  </animation>
 </tile>
 <tile id="874" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="874" duration="280" />
   <frame tileid="1452" duration="280" />
   <frame tileid="1453" duration="280" />
   <frame tileid="1454" duration="280" />
  </animation>
 </tile>
 <tile id="875" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="875" duration="280" />
   <frame tileid="1455" duration="280" />
   <frame tileid="1456" duration="280" />
   <frame tileid="1457" duration="280" />
  </animation>
 </tile>
 <tile id="876" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="876" duration="280" />
   <frame tileid="1458" duration="280" />
   <frame tileid="1459" duration="280" />
   <frame tileid="1460" duration="280" />
  </animation>
 </tile>
 <tile id="877" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="877" duration="280" />
   <frame tileid="1461" duration="280" />
   <frame tileid="1462" duration="280" />
   <frame tileid="1463" duration="280" />
  </animation>
 </tile>
 <tile id="878" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="878" duration="280" />
   <frame tileid="1464" duration="280" />
   <frame tileid="1465" duration="280" />
   <frame tileid="1466" duration="280" />
  </animation>
 </tile>
 <tile id="879" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="879" duration="280" />
   <frame tileid="1467" duration="280" />
   <frame tileid="1468" duration="280" />
   <frame tileid="1469" duration="280" />
  </animation>
 </tile>
 <tile id="880" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="880" duration="280" />
   <frame tileid="1470" duration="280" />
   <frame tileid="1471" duration="280" />
   <frame tileid="1472" duration="280" />
  </animation>
 </tile>
 <tile id="881" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="881" duration="280" />
   <frame tileid="1473" duration="280" />
   <frame tileid="1474" duration="280" />
   <frame tileid="1475" duration="280" />
  </animation>
 </tile>
 <tile id="882" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="882" duration="280" />
   <frame tileid="1476" duration="280" />
   <frame tileid="1477" duration="280" />
   <frame tileid="1478" duration="280" />
  </animation>
 </tile>
 <tile id="883" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="883" duration="280" />
   <frame tileid="1479" duration="280" />
   <frame tileid="1480" duration="280" />
   <frame tileid="1481" duration="280" />
  </animation>
 </tile>
 <tile id="884" type="water">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="884" duration="280" />
   <frame tileid="1482" duration="280" />
   <frame tileid="1483" duration="280" />
   <frame tileid="1484" duration="280" />
  </animation>
 </tile>
 <tile id="885" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="885" duration="280" />
   <frame tileid="1485" duration="280" />
   <frame tileid="1486" duration="280" />
   <frame tileid="1487" duration="280" />
  </animation>
 </tile>
 <tile id="886" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="886" duration="280" />
   <frame tileid="1488" duration="280" />
   <frame tileid="1489" duration="280" />
   <frame tileid="1490" duration="280" />
  </animation>
 </tile>
 <tile id="887" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="887" duration="280" />
   <frame tileid="1491" duration="280" />
   <frame tileid="1492" duration="280" />
   <frame tileid="1493" duration="280" />
  </animation>
 </tile>
 <tile id="888" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="888" duration="280" />
   <frame tileid="1494" duration="280" />
   <frame tileid="1495" duration="280" />
   <frame tileid="1496" duration="280" />
  </animation>
 </tile>
 <tile id="889" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="889" duration="280" />
   <frame tileid="1497" duration="280" />
   <frame tileid="1498" duration="280" />
   <frame tileid="1499" duration="280" />
  </animation>
 </tile>
 <tile id="890" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="890" duration="280" />
   <frame tileid="1500" duration="280" />
   <frame tileid="1501" duration="280" />
   <frame tileid="1502" duration="280" />
  </animation>
 </tile>
 <tile id="891" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="891" duration="280" />
   <frame tileid="1503" duration="280" />
   <frame tileid="1504" duration="280" />
   <frame tileid="1505" duration="280" />
  </animation>
 </tile>
 <tile id="892" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="892" duration="280" />
   <frame tileid="1506" duration="280" />
   <frame tileid="1507" duration="280" />
   <frame tileid="1508" duration="280" />
  </animation>
 </tile>
 <tile id="893" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="893" duration="280" />
   <frame tileid="1509" duration="280" />
   <frame tileid="1510" duration="280" />
   <frame tileid="1511" duration="280" />
  </animation>
 </tile>
 <tile id="894" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="894" duration="280" />
   <frame tileid="1512" duration="280" />
   <frame tileid="1513" duration="280" />
   <frame tileid="1514" duration="280" />
  </animation>
 </tile>
 <tile id="895" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="895" duration="280" />
   <frame tileid="1515" duration="280" />
   <frame tileid="1516" duration="280" />
   <frame tileid="1517" duration="280" />
  </animation>
 </tile>
 <tile id="896" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="896" duration="280" />
   <frame tileid="1518" duration="280" />
   <frame tileid="1519" duration="280" />
   <frame tileid="1520" duration="280" />
  </animation>
 </tile>
 <tile id="897" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="897" duration="280" />
   <frame tileid="1521" duration="280" />
   <frame tileid="1522" duration="280" />
   <frame tileid="1523" duration="280" />
  </animation>
 </tile>
 <tile id="898" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="898" duration="280" />
   <frame tileid="1524" duration="280" />
   <frame tileid="1525" duration="280" />
   <frame tileid="1526" duration="280" />
  </animation>
 </tile>
 <tile id="899" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="899" duration="280" />
   <frame tileid="1527" duration="280" />
   <frame tileid="1528" duration="280" />
   <frame tileid="1529" duration="280" />
  </animation>
 </tile>
 <tile id="900" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="900" duration="280" />
   <frame tileid="1530" duration="280" />
   <frame tileid="1531" duration="280" />
   <frame tileid="1532" duration="280" />
  </animation>
 </tile>
 <tile id="901" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="901" duration="280" />
   <frame tileid="1533" duration="280" />
   <frame tileid="1534" duration="280" />
   <frame tileid="1535" duration="280" />
  </animation>
 </tile>
 <tile id="902" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="902" duration="280" />
   <frame tileid="1536" duration="280" />
   <frame tileid="1537" duration="280" />
   <frame tileid="1538" duration="280" />
  </animation>
 </tile>
 <tile id="903" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="903" duration="280" />
   <frame tileid="1539" duration="280" />
   <frame tileid="1540" duration="280" />
   <frame tileid="1541" duration="280" />
  </animation>
 </tile>
 <tile id="904" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="904" duration="280" />
   <frame tileid="1542" duration="280" />
   <frame tileid="1543" duration="280" />
   <frame tileid="1544" duration="280" />
  </animation>
 </tile>
 <tile id="905" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="905" duration="280" />
   <frame tileid="1545" duration="280" />
   <frame tileid="1546" duration="280" />
   <frame tileid="1547" duration="280" />
  </animation>
 </tile>
 <tile id="906" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="906" duration="280" />
   <frame tileid="1548" duration="280" />
   <frame tileid="1549" duration="280" />
   <frame tileid="1550" duration="280" />
  </animation>
 </tile>
 <tile id="907" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="907" duration="280" />
   <frame tileid="1551" duration="280" />
   <frame tileid="1552" duration="280" />
   <frame tileid="1553" duration="280" />
  </animation>
 </tile>
 <tile id="908" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="908" duration="280" />
   <frame tileid="1554" duration="280" />
   <frame tileid="1555" duration="280" />
   <frame tileid="1556" duration="280" />
  </animation>
 </tile>
 <tile id="909" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="909" duration="280" />
   <frame tileid="1557" duration="280" />
   <frame tileid="1558" duration="280" />
   <frame tileid="1559" duration="280" />
  </animation>
 </tile>
 <tile id="910" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="910" duration="280" />
   <frame tileid="1560" duration="280" />
   <frame tileid="1561" duration="280" />
   <frame tileid="1562" duration="280" />
  </animation>
 </tile>
 <tile id="911" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="911" duration="280" />
   <frame tileid="1563" duration="280" />
   <frame tileid="1564" duration="280" />
   <frame tileid="1565" duration="280" />
  </animation>
 </tile>
 <tile id="912" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="912" duration="280" />
   <frame tileid="1566" duration="280" />
   <frame tileid="1567" duration="280" />
   <frame tileid="1568" duration="280" />
  </animation>
 </tile>
 <tile id="913" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="913" duration="280" />
   <frame tileid="1569" duration="280" />
   <frame tileid="1570" duration="280" />
   <frame tileid="1571" duration="280" />
  </animation>
 </tile>
 <tile id="914" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="914" duration="280" />
   <frame tileid="1572" duration="280" />
   <frame tileid="1573" duration="280" />
   <frame tileid="1574" duration="280" />
  </animation>
 </tile>
 <tile id="915" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="915" duration="280" />
   <frame tileid="1575" duration="280" />
   <frame tileid="1576" duration="280" />
   <frame tileid="1577" duration="280" />
  </animation>
 </tile>
 <tile id="916" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="916" duration="280" />
   <frame tileid="1578" duration="280" />
   <frame tileid="1579" duration="280" />
   <frame tileid="1580" duration="280" />
  </animation>
 </tile>
 <tile id="917" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="917" duration="280" />
   <frame tileid="1581" duration="280" />
   <frame tileid="1582" duration="280" />
   <frame tileid="1583" duration="280" />
  </animation>
 </tile>
 <tile id="918" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="918" duration="280" />
   <frame tileid="1584" duration="280" />
   <frame tileid="1585" duration="280" />
   <frame tileid="1586" duration="280" />
  </animation>
 </tile>
 <tile id="919" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="919" duration="280" />
   <frame tileid="1587" duration="280" />
   <frame tileid="1588" duration="280" />
   <frame tileid="1589" duration="280" />
  </animation>
 </tile>
 <tile id="920" type="sea">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="920" duration="280" />
   <frame tileid="1590" duration="280" />
   <frame tileid="1591" duration="280" />
   <frame tileid="1592" duration="280" />
  </animation>
 </tile>
 <tile id="921" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="921" duration="280" />
   <frame tileid="1593" duration="280" />
   <frame tileid="1594" duration="280" />
   <frame tileid="1595" duration="280" />
  </animation>
 </tile>
 <tile id="922" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="922" duration="280" />
   <frame tileid="1596" duration="280" />
   <frame tileid="1597" duration="280" />
   <frame tileid="1598" duration="280" />
  </animation>
 </tile>
 <tile id="923" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="923" duration="280" />
   <frame tileid="1599" duration="280" />
   <frame tileid="1600" duration="280" />
   <frame tileid="1601" duration="280" />
  </animation>
 </tile>
 <tile id="924" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="924" duration="280" />
   <frame tileid="1602" duration="280" />
   <frame tileid="1603" duration="280" />
   <frame tileid="1604" duration="280" />
  </animation>
 </tile>
 <tile id="925" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="925" duration="280" />
   <frame tileid="1605" duration="280" />
   <frame tileid="1606" duration="280" />
   <frame tileid="1607" duration="280" />
  </animation>
 </tile>
 <tile id="926" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="926" duration="280" />
   <frame tileid="1608" duration="280" />
   <frame tileid="1609" duration="280" />
   <frame tileid="1610" duration="280" />
  </animation>
 </tile>
 <tile id="927" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="927" duration="280" />
   <frame tileid="1611" duration="280" />
   <frame tileid="1612" duration="280" />
   <frame tileid="1613" duration="280" />
  </animation>
 </tile>
 <tile id="928" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="928" duration="280" />
   <frame tileid="1614" duration="280" />
   <frame tileid="1615" duration="280" />
   <frame tileid="1616" duration="280" />
  </animation>
 </tile>
 <tile id="929" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="929" duration="280" />
   <frame tileid="1617" duration="280" />
   <frame tileid="1618" duration="280" />
   <frame tileid="1619" duration="280" />
  </animation>
 </tile>
 <tile id="930" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="930" duration="280" />
   <frame tileid="1620" duration="280" />
   <frame tileid="1621" duration="280" />
   <frame tileid="1622" duration="280" />
  </animation>
 </tile>
 <tile id="931" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="931" duration="280" />
   <frame tileid="1623" duration="280" />
   <frame tileid="1624" duration="280" />
   <frame tileid="1625" duration="280" />
  </animation>
 </tile>
 <tile id="932" type="ocean">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1" />
  </properties>
  <animation>
   <frame tileid="932" duration="280" />
   <frame tileid="1626" duration="280" />
   <frame tileid="1627" duration="280" />
   <frame tileid="1628" duration="280" />
  </animation>
 </tile>
 <tile id="937" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="938" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="941" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="942" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="943" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="944" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="945" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="946" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="949" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="950" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="951" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="952" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="953" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="954" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="955" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="956" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="957" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="958" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="959" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="960" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="961" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="962" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="963" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="964" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="965" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="966" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="967" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="968" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="973" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="974" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="977" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="978" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="979" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="980" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="981" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="982" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="985" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="986" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="987" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="988" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="989" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="990" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="991" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="992" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="993" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="994" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="995" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="996" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="997" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="998" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="999" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1000" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1001" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1002" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1003" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1004" type="road">
  <properties>
   <property name="grip" type="float" value="1" />
   <property name="speed" type="float" value="1.25" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Grass" type="corner" tile="13">
   <wangcolor name="grass" color="#62a845" tile="13" probability="1" />
   <wangcolor name="lush" color="#4f9440" tile="49" probability="1" />
   <wangcolor name="meadow" color="#7aba4e" tile="85" probability="1" />
   <wangcolor name="hills" color="#9cac50" tile="121" probability="1" />
   <wangcolor name="wheat" color="#dc982c" tile="157" probability="1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="22" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="25" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="26" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="27" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="29" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="30" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="31" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="32" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="33" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="34" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="37" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="38" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="39" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="40" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="41" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="42" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="43" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="44" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="45" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="46" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="47" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="48" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="49" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="50" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="51" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="53" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="54" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="55" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="56" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="57" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="61" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="62" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="63" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="66" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="67" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="68" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="69" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="70" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="73" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="74" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="75" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="76" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="77" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="78" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="79" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="80" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="81" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="82" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="83" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="84" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="85" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="86" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="87" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="88" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="89" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="90" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="91" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="92" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="93" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="94" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="95" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="96" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="97" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="98" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="99" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="100" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="101" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="102" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="103" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="104" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="105" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="106" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="107" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="108" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="109" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="110" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="111" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="112" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="113" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="114" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="115" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="116" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="117" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="118" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="119" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="120" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="121" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="122" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="123" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="124" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="125" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="126" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="127" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="128" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="129" wangid="0,1,0,5,0,1,0,1" />
   <wangtile tileid="130" wangid="0,1,0,5,0,1,0,1" />
   <wangtile tileid="131" wangid="0,1,0,1,0,5,0,1" />
   <wangtile tileid="132" wangid="0,1,0,1,0,5,0,1" />
   <wangtile tileid="133" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="134" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="135" wangid="0,5,0,1,0,1,0,1" />
   <wangtile tileid="136" wangid="0,5,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="138" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="139" wangid="0,5,0,1,0,5,0,1" />
   <wangtile tileid="140" wangid="0,5,0,1,0,5,0,1" />
   <wangtile tileid="141" wangid="0,5,0,5,0,5,0,1" />
   <wangtile tileid="142" wangid="0,5,0,5,0,5,0,1" />
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,5" />
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,5" />
   <wangtile tileid="145" wangid="0,1,0,5,0,1,0,5" />
   <wangtile tileid="146" wangid="0,1,0,5,0,1,0,5" />
   <wangtile tileid="147" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="148" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="149" wangid="0,1,0,5,0,5,0,5" />
   <wangtile tileid="150" wangid="0,1,0,5,0,5,0,5" />
   <wangtile tileid="151" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="152" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="153" wangid="0,5,0,5,0,1,0,5" />
   <wangtile tileid="154" wangid="0,5,0,5,0,1,0,5" />
   <wangtile tileid="155" wangid="0,5,0,1,0,5,0,5" />
   <wangtile tileid="156" wangid="0,5,0,1,0,5,0,5" />
   <wangtile tileid="157" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="158" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="159" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="160" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="161" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="162" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="163" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="164" wangid="0,5,0,5,0,5,0,5" />
  </wangset>
  <wangset name="Sand" type="corner" tile="225">
   <wangcolor name="beach" color="#eed494" tile="225" probability="1" />
   <wangcolor name="desert" color="#e0be7a" tile="293" probability="1" />
   <wangcolor name="dunes" color="#e0be7a" tile="329" probability="1" />
   <wangtile tileid="165" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="166" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="167" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="168" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="169" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="170" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="171" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="173" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="174" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="175" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="176" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="177" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="178" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="179" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="180" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="181" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="183" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="185" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="188" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="189" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="190" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="191" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="192" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="193" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="195" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="196" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="197" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="198" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="199" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="200" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="201" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="202" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="203" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="204" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="205" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="206" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="207" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="208" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="209" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="210" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="211" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="212" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="215" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="216" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="217" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="218" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="219" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="220" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="221" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="222" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="224" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="226" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="232" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="233" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="234" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="235" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="236" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="237" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="238" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="239" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="240" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="241" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="242" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="243" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="244" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="245" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="246" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="247" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="248" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="249" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="250" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="251" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="252" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="253" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="254" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="255" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="256" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="257" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="258" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="259" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="260" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="261" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="262" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="263" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="264" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="265" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="266" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="267" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="268" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="269" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="272" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="273" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="274" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="275" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="276" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="277" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="278" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="279" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="280" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="281" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="282" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="283" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="284" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="285" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="286" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="287" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="288" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="289" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="290" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="291" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="292" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="293" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="294" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="295" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="296" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="297" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="298" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="299" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="300" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="301" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="302" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="303" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="304" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="305" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="306" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="307" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="308" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="309" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="310" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="311" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="312" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="313" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="314" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="315" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="316" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="317" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="318" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="319" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="320" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="321" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="322" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="323" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="324" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="325" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="326" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="327" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="328" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="329" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="330" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="331" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="332" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="333" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="334" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="335" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="336" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="Swamp" type="corner" tile="365">
   <wangcolor name="swamp" color="#6c8250" tile="365" probability="1" />
   <wangcolor name="pool" color="#366460" tile="401" probability="1" />
   <wangtile tileid="337" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="338" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="339" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="340" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="341" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="342" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="343" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="344" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="345" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="347" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="348" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="351" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="352" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="353" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="354" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="355" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="356" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="357" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="358" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="359" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="360" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="361" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="363" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="364" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="365" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="366" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="368" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="369" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="370" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="371" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="372" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="373" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="374" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="375" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="376" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="377" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="378" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="379" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="380" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="381" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="382" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="383" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="384" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="385" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="386" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="387" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="389" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="390" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="391" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="392" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="393" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="394" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="395" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="396" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="397" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="398" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="399" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="400" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="401" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="402" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="403" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="404" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="405" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="406" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="407" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="408" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="Snow" type="corner" tile="437">
   <wangcolor name="snow" color="#e8f0fa" tile="437" probability="1" />
   <wangcolor name="drift" color="#d4e2f4" tile="473" probability="1" />
   <wangcolor name="ice" color="#aae6ea" tile="509" probability="1" />
   <wangtile tileid="409" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="410" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="411" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="412" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="413" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="414" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="415" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="416" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="417" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="418" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="419" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="420" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="421" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="422" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="423" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="424" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="425" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="426" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="427" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="428" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="429" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="430" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="431" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="432" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="433" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="434" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="435" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="436" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="437" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="438" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="439" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="440" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="441" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="442" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="443" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="444" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="445" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="446" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="447" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="448" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="449" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="450" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="451" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="452" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="453" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="454" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="455" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="456" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="457" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="458" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="459" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="460" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="461" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="462" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="463" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="464" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="465" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="466" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="467" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="468" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="469" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="470" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="471" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="472" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="473" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="474" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="475" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="476" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="477" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="478" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="479" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="480" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="481" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="482" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="483" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="484" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="485" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="486" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="487" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="488" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="489" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="490" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="491" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="492" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="493" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="494" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="495" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="496" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="497" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="498" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="499" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="500" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="501" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="502" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="503" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="504" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="505" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="506" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="507" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="508" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="509" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="510" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="511" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="512" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="513" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="514" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="515" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="516" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="Forest" type="corner" tile="545">
   <wangcolor name="forest" color="#47913d" tile="545" probability="1" />
   <wangtile tileid="517" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="518" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="519" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="520" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="521" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="522" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="523" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="524" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="525" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="526" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="527" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="528" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="529" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="530" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="531" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="532" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="533" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="534" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="535" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="536" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="537" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="538" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="539" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="540" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="541" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="542" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="543" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="544" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="545" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="546" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="547" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="548" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="549" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="550" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="551" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="552" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Mountains" type="corner" tile="581">
   <wangcolor name="mountain" color="#988068" tile="581" probability="1" />
   <wangcolor name="crag" color="#786460" tile="649" probability="1" />
   <wangcolor name="peak" color="#e8f0fa" tile="717" probability="1" />
   <wangtile tileid="553" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="554" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="555" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="556" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="557" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="558" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="559" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="560" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="561" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="562" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="563" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="564" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="565" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="566" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="567" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="568" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="569" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="570" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="571" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="572" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="573" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="574" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="575" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="576" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="577" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="578" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="579" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="580" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="581" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="582" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="583" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="584" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="585" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="586" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="587" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="588" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="589" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="590" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="591" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="592" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="593" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="594" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="595" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="596" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="597" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="598" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="599" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="600" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="601" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="602" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="603" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="604" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="605" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="606" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="607" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="608" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="609" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="610" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="611" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="612" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="613" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="614" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="615" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="616" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="617" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="618" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="619" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="620" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="621" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="622" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="623" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="624" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="625" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="626" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="627" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="628" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="629" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="630" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="631" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="632" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="633" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="634" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="635" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="636" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="637" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="638" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="639" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="640" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="641" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="642" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="643" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="644" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="645" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="646" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="647" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="648" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="649" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="650" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="651" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="652" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="653" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="654" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="655" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="656" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="657" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="658" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="659" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="660" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="661" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="662" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="663" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="664" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="665" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="666" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="667" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="668" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="669" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="670" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="671" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="672" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="673" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="674" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="675" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="676" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="677" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="678" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="679" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="680" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="681" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="682" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="683" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="684" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="685" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="686" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="687" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="688" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="689" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="690" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="691" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="692" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="693" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="694" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="695" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="696" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="697" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="698" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="699" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="700" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="701" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="702" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="703" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="704" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="705" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="706" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="707" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="708" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="709" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="710" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="711" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="712" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="713" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="714" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="715" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="716" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="717" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="718" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="719" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="720" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="721" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="722" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="723" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="724" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="Water" type="corner" tile="785">
   <wangcolor name="water" color="#3a90d2" tile="785" probability="1" />
   <wangcolor name="river" color="#3a90d2" tile="853" probability="1" />
   <wangcolor name="sea" color="#2660b6" tile="889" probability="1" />
   <wangcolor name="ocean" color="#1f4ea4" tile="925" probability="1" />
   <wangtile tileid="725" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="726" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="727" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="728" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="729" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="730" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="731" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="732" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="733" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="734" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="735" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="736" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="737" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="738" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="739" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="740" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="741" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="742" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="743" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="744" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="745" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="746" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="747" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="748" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="749" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="750" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="751" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="752" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="753" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="754" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="755" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="756" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="757" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="758" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="759" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="760" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="761" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="762" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="763" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="764" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="765" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="766" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="767" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="768" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="769" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="770" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="771" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="772" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="773" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="774" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="775" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="776" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="777" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="778" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="779" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="780" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="781" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="782" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="783" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="784" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="785" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="786" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="787" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="788" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="789" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="790" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="791" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="792" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="793" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="794" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="795" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="796" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="797" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="798" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="799" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="800" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="801" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="802" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="803" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="804" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="805" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="806" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="807" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="808" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="809" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="810" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="811" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="812" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="813" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="814" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="815" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="816" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="817" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="818" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="819" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="820" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="821" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="822" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="823" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="824" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="825" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="826" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="827" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="828" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="829" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="830" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="831" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="832" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="833" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="834" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="835" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="836" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="837" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="838" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="839" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="840" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="841" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="842" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="843" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="844" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="845" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="846" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="847" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="848" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="849" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="850" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="851" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="852" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="853" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="854" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="855" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="856" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="857" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="858" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="859" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="860" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="861" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="862" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="863" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="864" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="865" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="866" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="867" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="868" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="869" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="870" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="871" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="872" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="873" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="874" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="875" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="876" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="877" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="878" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="879" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="880" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="881" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="882" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="883" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="884" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="885" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="886" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="887" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="888" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="889" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="890" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="891" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="892" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="893" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="894" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="895" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="896" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="897" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="898" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="899" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="900" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="901" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="902" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="903" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="904" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="905" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="906" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="907" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="908" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="909" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="910" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="911" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="912" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="913" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="914" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="915" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="916" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="917" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="918" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="919" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="920" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="921" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="922" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="923" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="924" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="925" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="926" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="927" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="928" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="929" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="930" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="931" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="932" wangid="0,4,0,4,0,4,0,4" />
  </wangset>
  <wangset name="Roads" type="corner" tile="961">
   <wangcolor name="road" color="#b8965c" tile="961" probability="1" />
   <wangtile tileid="933" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="934" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="935" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="936" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="937" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="938" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="939" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="940" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="941" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="942" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="943" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="944" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="945" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="946" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="947" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="948" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="949" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="950" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="951" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="952" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="953" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="954" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="955" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="956" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="957" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="958" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="959" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="960" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="961" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="962" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="963" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="964" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="965" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="966" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="967" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="968" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Track" type="corner" tile="997">
   <wangcolor name="track" color="#5a5e72" tile="997" probability="1" />
   <wangtile tileid="969" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="970" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="971" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="972" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="973" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="974" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="975" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="976" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="977" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="978" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="979" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="980" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="981" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="982" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="983" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="984" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="985" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="986" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="987" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="988" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="989" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="990" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="991" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="992" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="993" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="994" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="995" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="996" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="997" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="998" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="999" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1000" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1001" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1002" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1003" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1004" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
