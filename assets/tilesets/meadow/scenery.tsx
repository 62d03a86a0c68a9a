<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scenery" tilewidth="227" tileheight="215" tilecount="109" columns="0">
 <tileoffset x="-44" y="44" />
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="forest">
  <image width="188" height="168" source="scenery/oak-1.png" />
 </tile>
 <tile id="1" type="forest">
  <image width="196" height="196" source="scenery/oaks-1.png" />
 </tile>
 <tile id="2" type="forest">
  <image width="169" height="166" source="scenery/oak-2.png" />
 </tile>
 <tile id="3" type="forest">
  <image width="193" height="189" source="scenery/oaks-2.png" />
 </tile>
 <tile id="4" type="forest">
  <image width="189" height="165" source="scenery/oak-3.png" />
 </tile>
 <tile id="5" type="forest">
  <image width="204" height="184" source="scenery/oaks-3.png" />
 </tile>
 <tile id="6" type="forest">
  <image width="173" height="167" source="scenery/oak-4.png" />
 </tile>
 <tile id="7" type="forest">
  <image width="192" height="188" source="scenery/oaks-4.png" />
 </tile>
 <tile id="8" type="forest">
  <image width="178" height="177" source="scenery/pine-1.png" />
 </tile>
 <tile id="9" type="forest">
  <image width="190" height="198" source="scenery/pines-1.png" />
 </tile>
 <tile id="10" type="forest">
  <image width="158" height="159" source="scenery/pine-2.png" />
 </tile>
 <tile id="11" type="forest">
  <image width="184" height="196" source="scenery/pines-2.png" />
 </tile>
 <tile id="12" type="forest">
  <image width="187" height="180" source="scenery/pine-3.png" />
 </tile>
 <tile id="13" type="forest">
  <image width="195" height="196" source="scenery/pines-3.png" />
 </tile>
 <tile id="14" type="forest">
  <image width="189" height="184" source="scenery/birch-1.png" />
 </tile>
 <tile id="15" type="forest">
  <image width="202" height="199" source="scenery/birchs-1.png" />
 </tile>
 <tile id="16" type="forest">
  <image width="169" height="177" source="scenery/birch-2.png" />
 </tile>
 <tile id="17" type="forest">
  <image width="192" height="201" source="scenery/birchs-2.png" />
 </tile>
 <tile id="18" type="rough">
  <image width="119" height="126" source="scenery/rocks-1.png" />
 </tile>
 <tile id="19" type="rough">
  <image width="125" height="120" source="scenery/rocks-2.png" />
 </tile>
 <tile id="20" type="rough">
  <image width="120" height="105" source="scenery/rocks-3.png" />
 </tile>
 <tile id="21" type="rough">
  <image width="131" height="106" source="scenery/rocks-4.png" />
 </tile>
 <tile id="22" type="rough">
  <image width="126" height="111" source="scenery/bush-1.png" />
 </tile>
 <tile id="23" type="rough">
  <image width="129" height="111" source="scenery/bush-2.png" />
 </tile>
 <tile id="24" type="fence">
  <image width="145" height="107" source="scenery/fence-w.png" />
 </tile>
 <tile id="25" type="fence">
  <image width="128" height="138" source="scenery/fence-s.png" />
 </tile>
 <tile id="26" type="fence">
  <image width="128" height="107" source="scenery/fence-sw.png" />
 </tile>
 <tile id="27" type="fence">
  <image width="158" height="107" source="scenery/fence-e.png" />
 </tile>
 <tile id="28" type="fence">
  <image width="158" height="107" source="scenery/fence-ew.png" />
 </tile>
 <tile id="29" type="fence">
  <image width="158" height="107" source="scenery/fence-es.png" />
 </tile>
 <tile id="30" type="fence">
  <image width="158" height="107" source="scenery/fence-esw.png" />
 </tile>
 <tile id="31" type="fence">
  <image width="128" height="151" source="scenery/fence-n.png" />
 </tile>
 <tile id="32" type="fence">
  <image width="114" height="151" source="scenery/fence-nw.png" />
 </tile>
 <tile id="33" type="fence">
  <image width="128" height="151" source="scenery/fence-ns.png" />
 </tile>
 <tile id="34" type="fence">
  <image width="128" height="151" source="scenery/fence-nsw.png" />
 </tile>
 <tile id="35" type="fence">
  <image width="158" height="151" source="scenery/fence-ne.png" />
 </tile>
 <tile id="36" type="fence">
  <image width="158" height="151" source="scenery/fence-new.png" />
 </tile>
 <tile id="37" type="fence">
  <image width="158" height="151" source="scenery/fence-nes.png" />
 </tile>
 <tile id="38" type="fence">
  <image width="158" height="151" source="scenery/fence-nesw.png" />
 </tile>
 <tile id="39" type="fence">
  <image width="158" height="107" source="scenery/fence-ew2.png" />
 </tile>
 <tile id="40" type="wall">
  <image width="146" height="114" source="scenery/wall-w.png" />
 </tile>
 <tile id="41" type="wall">
  <image width="126" height="137" source="scenery/wall-s.png" />
 </tile>
 <tile id="42" type="wall">
  <image width="135" height="123" source="scenery/wall-sw.png" />
 </tile>
 <tile id="43" type="wall">
  <image width="159" height="114" source="scenery/wall-e.png" />
 </tile>
 <tile id="44" type="wall">
  <image width="159" height="114" source="scenery/wall-ew.png" />
 </tile>
 <tile id="45" type="wall">
  <image width="159" height="122" source="scenery/wall-es.png" />
 </tile>
 <tile id="46" type="wall">
  <image width="159" height="122" source="scenery/wall-esw.png" />
 </tile>
 <tile id="47" type="wall">
  <image width="125" height="144" source="scenery/wall-n.png" />
 </tile>
 <tile id="48" type="wall">
  <image width="135" height="144" source="scenery/wall-nw.png" />
 </tile>
 <tile id="49" type="wall">
  <image width="125" height="151" source="scenery/wall-ns.png" />
 </tile>
 <tile id="50" type="wall">
  <image width="135" height="151" source="scenery/wall-nsw.png" />
 </tile>
 <tile id="51" type="wall">
  <image width="159" height="144" source="scenery/wall-ne.png" />
 </tile>
 <tile id="52" type="wall">
  <image width="159" height="150" source="scenery/wall-new.png" />
 </tile>
 <tile id="53" type="wall">
  <image width="159" height="150" source="scenery/wall-nes.png" />
 </tile>
 <tile id="54" type="wall">
  <image width="155" height="151" source="scenery/wall-nesw.png" />
 </tile>
 <tile id="55" type="wall">
  <image width="159" height="114" source="scenery/wall-ew2.png" />
 </tile>
 <tile id="56" type="wall">
  <image width="127" height="151" source="scenery/wall-ns2.png" />
 </tile>
 <tile id="57" type="fence">
  <image width="163" height="115" source="scenery/tilt-e.png" />
 </tile>
 <tile id="58" type="fence">
  <image width="163" height="115" source="scenery/tilt-ew.png" />
 </tile>
 <tile id="59" type="fence">
  <image width="150" height="115" source="scenery/tilt-w.png" />
 </tile>
 <tile id="60" type="road">
  <image width="132" height="157" source="scenery/bridge-e.png" />
 </tile>
 <tile id="61" type="road">
  <image width="132" height="143" source="scenery/bridge-ew.png" />
 </tile>
 <tile id="62" type="road">
  <image width="122" height="157" source="scenery/bridge-w.png" />
 </tile>
 <tile id="63" type="road">
  <image width="164" height="120" source="scenery/bridge-s.png" />
 </tile>
 <tile id="64" type="road">
  <image width="151" height="132" source="scenery/bridge-ns.png" />
 </tile>
 <tile id="65" type="road">
  <image width="164" height="132" source="scenery/bridge-n.png" />
 </tile>
 <tile id="66" type="wall">
  <image width="152" height="143" source="scenery/boulder-1.png" />
 </tile>
 <tile id="67" type="wall">
  <image width="148" height="139" source="scenery/boulder-2.png" />
 </tile>
 <tile id="68" type="wall">
  <image width="152" height="137" source="scenery/boulder-3.png" />
 </tile>
 <tile id="69" type="wall">
  <image width="152" height="148" source="scenery/menhir-1.png" />
 </tile>
 <tile id="70" type="wall">
  <image width="150" height="150" source="scenery/menhir-2.png" />
 </tile>
 <tile id="71" type="wall">
  <image width="198" height="168" source="scenery/cottage-1.png" />
 </tile>
 <tile id="72" type="wall">
  <image width="198" height="168" source="scenery/cottage-2.png" />
 </tile>
 <tile id="73" type="wall">
  <image width="198" height="168" source="scenery/cottage-3.png" />
 </tile>
 <tile id="74" type="wall">
  <image width="155" height="130" source="scenery/yurt-1.png" />
 </tile>
 <tile id="75" type="wall">
  <image width="155" height="130" source="scenery/yurt-2.png" />
 </tile>
 <tile id="76" type="wall">
  <image width="164" height="136" source="scenery/well-1.png" />
 </tile>
 <tile id="77" type="wall">
  <image width="141" height="140" source="scenery/haystack-1.png" />
 </tile>
 <tile id="78" type="wall">
  <image width="144" height="138" source="scenery/stores-1.png" />
 </tile>
 <tile id="79" type="rough">
  <image width="121" height="112" source="scenery/campfire-1.png" />
 </tile>
 <tile id="80" type="wall">
  <image width="132" height="166" source="scenery/barn-e.png" />
 </tile>
 <tile id="81" type="wall">
  <image width="198" height="166" source="scenery/barn-w.png" />
 </tile>
 <tile id="82" type="wall">
  <image width="155" height="146" source="scenery/blue_tent-1.png" />
 </tile>
 <tile id="83" type="wall">
  <image width="227" height="215" source="scenery/blue_tower-1.png" />
 </tile>
 <tile id="84" type="wall">
  <image width="189" height="188" source="scenery/blue_stand-1.png" />
 </tile>
 <tile id="85">
  <image width="149" height="136" source="scenery/blue_banner-1.png" />
 </tile>
 <tile id="86" type="wall">
  <image width="155" height="146" source="scenery/red_tent-1.png" />
 </tile>
 <tile id="87" type="wall">
  <image width="227" height="215" source="scenery/red_tower-1.png" />
 </tile>
 <tile id="88" type="wall">
  <image width="189" height="188" source="scenery/red_stand-1.png" />
 </tile>
 <tile id="89">
  <image width="149" height="136" source="scenery/red_banner-1.png" />
 </tile>
 <tile id="90" type="wall">
  <image width="155" height="146" source="scenery/green_tent-1.png" />
 </tile>
 <tile id="91" type="wall">
  <image width="227" height="215" source="scenery/green_tower-1.png" />
 </tile>
 <tile id="92" type="wall">
  <image width="189" height="188" source="scenery/green_stand-1.png" />
 </tile>
 <tile id="93">
  <image width="149" height="136" source="scenery/green_banner-1.png" />
 </tile>
 <tile id="94" type="wall">
  <image width="155" height="146" source="scenery/gold_tent-1.png" />
 </tile>
 <tile id="95" type="wall">
  <image width="227" height="215" source="scenery/gold_tower-1.png" />
 </tile>
 <tile id="96" type="wall">
  <image width="189" height="188" source="scenery/gold_stand-1.png" />
 </tile>
 <tile id="97">
  <image width="149" height="136" source="scenery/gold_banner-1.png" />
 </tile>
 <tile id="98" type="village">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <image width="161" height="142" source="scenery/village-1.png" />
 </tile>
 <tile id="99" type="town">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <image width="169" height="167" source="scenery/town-1.png" />
 </tile>
 <tile id="100" type="ruin">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <image width="163" height="174" source="scenery/ruin-1.png" />
 </tile>
 <tile id="101" type="ruin">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <image width="151" height="174" source="scenery/ruin-2.png" />
 </tile>
 <tile id="102" type="lair">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <image width="156" height="137" source="scenery/lair-1.png" />
 </tile>
 <tile id="103" type="hills">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
  <image width="140" height="123" source="scenery/hills-1.png" />
 </tile>
 <tile id="104" type="hills">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
  <image width="139" height="128" source="scenery/hills-2.png" />
 </tile>
 <tile id="105" type="hills">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
  <image width="143" height="128" source="scenery/hills-3.png" />
 </tile>
 <tile id="106" type="mountains">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <image width="147" height="180" source="scenery/mountains-1.png" />
 </tile>
 <tile id="107" type="mountains">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <image width="149" height="170" source="scenery/mountains-2.png" />
 </tile>
 <tile id="108" type="mountains">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <image width="145" height="169" source="scenery/mountains-3.png" />
 </tile>
 <wangsets>
  <wangset name="fence" type="edge" tile="24">
   <wangcolor name="fence" color="#aaa596" tile="-1" probability="1" />
   <wangtile tileid="24" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="25" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="26" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="28" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="30" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="32" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="33" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="34" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="36" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="39" wangid="0,0,1,0,0,0,1,0" />
  </wangset>
  <wangset name="wall" type="edge" tile="40">
   <wangcolor name="wall" color="#aaa596" tile="-1" probability="1" />
   <wangtile tileid="40" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="41" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="43" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="44" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="45" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="46" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="47" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="48" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="50" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="51" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="52" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="53" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="54" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="55" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="56" wangid="1,0,0,0,1,0,0,0" />
  </wangset>
  <wangset name="tilt" type="edge" tile="57">
   <wangcolor name="tilt" color="#aaa596" tile="-1" probability="1" />
   <wangtile tileid="57" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="58" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="59" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="bridge" type="edge" tile="60">
   <wangcolor name="bridge" color="#aaa596" tile="-1" probability="1" />
   <wangtile tileid="60" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="61" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="62" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="63" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="64" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="barn" type="edge" tile="80">
   <wangcolor name="barn" color="#aaa596" tile="-1" probability="1" />
   <wangtile tileid="80" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
