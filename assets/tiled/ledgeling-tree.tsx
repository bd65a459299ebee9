<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.0" name="ledgeling-tree" tilewidth="16" tileheight="16" tilecount="5" columns="8">
 <image source="ledgeling-tree.png" width="128" height="16" />
 <tile id="0" type="back_bark">
  <properties>
   <property name="about" value="A huge trunk or limb, of any shape." />
  </properties>
 </tile>
 <tile id="1" type="back_knot_hole">
  <properties>
   <property name="about" value="A hole in a huge trunk." />
  </properties>
 </tile>
 <tile id="2" type="back_leaves">
  <properties>
   <property name="about" value="A mass of leaves, of any shape." />
  </properties>
 </tile>
 <tile id="3" type="back_snowy_leaves">
  <properties>
   <property name="about" value="A mass of leaves under snow." />
  </properties>
 </tile>
 <tile id="4" type="back_blossom">
  <properties>
   <property name="about" value="A mass of blossom." />
  </properties>
 </tile>
</tileset>
