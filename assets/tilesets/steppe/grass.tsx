<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="grass" tilewidth="88" tileheight="88" tilecount="48" columns="8">
 <image source="grass.png" width="704" height="528" />
 <tile id="0" type="grass" />
 <tile id="1" type="grass" />
 <tile id="2" type="grass" />
 <tile id="3" type="grass" />
 <tile id="4" type="grass" />
 <tile id="5" type="grass" />
 <tile id="6" type="grass" />
 <tile id="7" type="grass" />
 <tile id="8" type="grass" />
 <tile id="9" type="grass" />
 <tile id="10" type="grass" />
 <tile id="11" type="grass" />
 <tile id="12" type="grass" />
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
 <wangsets>
  <wangset name="grass" type="corner" tile="0">
   <wangcolor name="plain" color="#aea156" tile="-1" probability="1" />
   <wangcolor name="light" color="#e0be6c" tile="-1" probability="1" />
   <wangcolor name="dark" color="#7a8a4a" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="2" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="5" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="8" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="14" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="17" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="20" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="22" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="24" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="25" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="26" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="27" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="28" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="30" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="31" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="32" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="34" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="35" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="36" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="37" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="39" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="41" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="42" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="43" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="44" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="45" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
