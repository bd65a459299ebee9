<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.0" name="ledgeling-back" tilewidth="16" tileheight="16" tilecount="9" columns="8">
 <image source="ledgeling-back.png" width="128" height="32" />
 <tile id="0" type="back_wall">
  <properties>
   <property name="about" value="The far wall of a burrow or room, which hides the sky." />
  </properties>
 </tile>
 <tile id="1" type="back_flowers">
  <properties>
   <property name="about" value="A clump of flowers." />
  </properties>
 </tile>
 <tile id="2" type="back_bush">
  <properties>
   <property name="about" value="A bush." />
  </properties>
 </tile>
 <tile id="3" type="back_tree">
  <properties>
   <property name="about" value="A tree that stands in this cell." />
  </properties>
 </tile>
 <tile id="4" type="back_rock">
  <properties>
   <property name="about" value="A boulder." />
  </properties>
 </tile>
 <tile id="5" type="back_mushroom">
  <properties>
   <property name="about" value="A toadstool." />
  </properties>
 </tile>
 <tile id="6" type="back_lantern">
  <properties>
   <property name="about" value="A hanging light." />
  </properties>
 </tile>
 <tile id="7" type="back_vines">
  <properties>
   <property name="about" value="Vines that hang down." />
  </properties>
 </tile>
 <tile id="8" type="back_nest">
  <properties>
   <property name="about" value="A nest." />
  </properties>
 </tile>
</tileset>
