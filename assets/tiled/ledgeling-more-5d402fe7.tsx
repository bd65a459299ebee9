<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.0" name="ledgeling-more-5d402fe7" tilewidth="16" tileheight="16" tilecount="4" columns="8">
 <image source="ledgeling-more-5d402fe7.png" width="128" height="16" />
 <tile id="0" type="lost_chick">
  <properties>
   <property name="about" value="Follows the bird once touched. The goal counts only with it in tow." />
   <property name="text" value="" />
  </properties>
 </tile>
 <tile id="1" type="nest">
  <properties>
   <property name="about" value="Touch it to win. A level with one needs no flag." />
  </properties>
 </tile>
 <tile id="2" type="rival">
  <properties>
   <property name="about" value="Flies a stored run, in a race or alongside the bird." />
   <property name="who" value="sibling" />
   <property name="pace" value="race" />
   <property name="run" value="" />
   <property name="text" value="" />
  </properties>
 </tile>
 <tile id="3" type="speaker">
  <properties>
   <property name="about" value="A character who speaks to a bird that is near." />
   <property name="who" value="mole" />
   <property name="text" value="" />
  </properties>
 </tile>
</tileset>
