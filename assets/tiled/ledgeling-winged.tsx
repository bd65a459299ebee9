<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.0" name="ledgeling-winged" tilewidth="16" tileheight="16" tilecount="25" columns="8">
 <image source="ledgeling-winged.png" width="128" height="64" />
 <tile id="0" type="seed">
  <properties>
   <property name="about" value="Gives spent feathers back in mid-air, then regrows." />
  </properties>
 </tile>
 <tile id="1" type="updraft">
  <properties>
   <property name="about" value="Air that lifts the bird. A dive cuts through." />
  </properties>
 </tile>
 <tile id="2" type="wind_left">
  <properties>
   <property name="about" value="Air that pushes left." />
  </properties>
 </tile>
 <tile id="3" type="wind_right">
  <properties>
   <property name="about" value="Air that pushes right." />
  </properties>
 </tile>
 <tile id="4" type="burr">
  <properties>
   <property name="about" value="Hurts, and rolls along the track that it is joined to." />
   <property name="speed" type="int" value="60" />
   <property name="phase" type="int" value="0" />
  </properties>
 </tile>
 <tile id="5" type="track">
  <properties>
   <property name="about" value="A burr's way: there and back, or round a loop." />
  </properties>
 </tile>
 <tile id="6" type="spikes_left">
  <properties>
   <property name="about" value="Spikes that point left: the right half of the cell hurts." />
  </properties>
 </tile>
 <tile id="7" type="spikes_right">
  <properties>
   <property name="about" value="Spikes that point right: the left half of the cell hurts." />
  </properties>
 </tile>
 <tile id="8" type="spring_left">
  <properties>
   <property name="about" value="Throws the bird left." />
  </properties>
 </tile>
 <tile id="9" type="spring_right">
  <properties>
   <property name="about" value="Throws the bird right." />
  </properties>
 </tile>
 <tile id="10" type="spring_down">
  <properties>
   <property name="about" value="Throws the bird down." />
  </properties>
 </tile>
 <tile id="11" type="red_switch">
  <properties>
   <property name="about" value="A touch turns the red channel on or off." />
   <property name="seconds" type="int" value="0" />
  </properties>
 </tile>
 <tile id="12" type="green_switch">
  <properties>
   <property name="about" value="A touch turns the green channel on or off." />
   <property name="seconds" type="int" value="0" />
  </properties>
 </tile>
 <tile id="13" type="yellow_switch">
  <properties>
   <property name="about" value="A touch turns the yellow channel on or off." />
   <property name="seconds" type="int" value="0" />
  </properties>
 </tile>
 <tile id="14" type="red_gate">
  <properties>
   <property name="about" value="Solid until red is on." />
  </properties>
 </tile>
 <tile id="15" type="green_gate">
  <properties>
   <property name="about" value="Solid until green is on." />
  </properties>
 </tile>
 <tile id="16" type="yellow_gate">
  <properties>
   <property name="about" value="Solid until yellow is on." />
  </properties>
 </tile>
 <tile id="17" type="red_bridge">
  <properties>
   <property name="about" value="Solid only while red is on." />
  </properties>
 </tile>
 <tile id="18" type="green_bridge">
  <properties>
   <property name="about" value="Solid only while green is on." />
  </properties>
 </tile>
 <tile id="19" type="yellow_bridge">
  <properties>
   <property name="about" value="Solid only while yellow is on." />
  </properties>
 </tile>
 <tile id="20" type="one_way_left">
  <properties>
   <property name="about" value="Can be passed only to the left." />
  </properties>
 </tile>
 <tile id="21" type="one_way_right">
  <properties>
   <property name="about" value="Can be passed only to the right." />
  </properties>
 </tile>
 <tile id="22" type="door">
  <properties>
   <property name="about" value="A touch leads to its pair, at the same speed." />
   <property name="pair" type="int" value="0" />
  </properties>
 </tile>
 <tile id="23" type="false_wall">
  <properties>
   <property name="about" value="Looks like ground until the bird is inside." />
  </properties>
 </tile>
 <tile id="24" type="sign">
  <properties>
   <property name="about" value="Shows the maker's words to a bird that is near." />
   <property name="text" value="" />
  </properties>
 </tile>
</tileset>
