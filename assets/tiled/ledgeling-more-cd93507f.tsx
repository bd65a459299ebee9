<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.0" name="ledgeling-more-cd93507f" tilewidth="16" tileheight="16" tilecount="14" columns="8">
 <image source="ledgeling-more-cd93507f.png" width="128" height="32" />
 <tile id="0" type="bat">
  <properties>
   <property name="about" value="Wakes when the bird is near, and swings through an arc and back." />
   <property name="distance" type="int" value="3" />
  </properties>
 </tile>
 <tile id="1" type="bee">
  <properties>
   <property name="about" value="Flies to and fro. Comes back after a stomp." />
   <property name="distance" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2" type="bough">
  <properties>
   <property name="about" value="Solid, and drawn as the limb of a tree." />
  </properties>
 </tile>
 <tile id="3" type="cloud">
  <properties>
   <property name="about" value="A soft floor. Only a held dive goes through." />
  </properties>
 </tile>
 <tile id="4" type="frog">
  <properties>
   <property name="about" value="Leaps on a rhythm. Harmless, and as springy as a spring." />
   <property name="distance" type="int" value="4" />
   <property name="beat" type="int" value="120" />
   <property name="phase" type="int" value="0" />
  </properties>
 </tile>
 <tile id="5" type="hare">
  <properties>
   <property name="about" value="Bounds along in high hops. Turns at walls and drops." />
  </properties>
 </tile>
 <tile id="6" type="hunting_owl">
  <properties>
   <property name="about" value="Follows the bird, hoots, and strikes. Keep moving, or get under cover." />
   <property name="rest" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7" type="icicle">
  <properties>
   <property name="about" value="Shivers, then falls on a bird that passes under. Grows again." />
  </properties>
 </tile>
 <tile id="8" type="lost_chick">
  <properties>
   <property name="about" value="Follows the bird once touched. The goal counts only with it in tow." />
   <property name="text" value="" />
  </properties>
 </tile>
 <tile id="9" type="nest">
  <properties>
   <property name="about" value="Touch it to win. A level with one needs no flag." />
  </properties>
 </tile>
 <tile id="10" type="rival">
  <properties>
   <property name="about" value="Flies a stored run, in a race or alongside the bird." />
   <property name="who" value="sibling" />
   <property name="pace" value="race" />
   <property name="run" value="" />
   <property name="text" value="" />
  </properties>
 </tile>
 <tile id="11" type="speaker">
  <properties>
   <property name="about" value="A character who speaks to a bird that is near." />
   <property name="who" value="mole" />
   <property name="text" value="" />
  </properties>
 </tile>
 <tile id="12" type="spider">
  <properties>
   <property name="about" value="Bobs on a thread. Cannot be stomped." />
   <property name="distance" type="int" value="4" />
   <property name="beat" type="int" value="180" />
   <property name="phase" type="int" value="0" />
  </properties>
 </tile>
 <tile id="13" type="waterfall">
  <properties>
   <property name="about" value="Beats the bird down. The arc of a held dive cuts through." />
  </properties>
 </tile>
</tileset>
