<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.0" name="ledgeling" tilewidth="16" tileheight="16" tilecount="34" columns="8">
 <image source="ledgeling.png" width="128" height="80" />
 <tile id="0" type="ground">
  <properties>
   <property name="about" value="Solid." />
  </properties>
 </tile>
 <tile id="1" type="platform">
  <properties>
   <property name="about" value="A floor that can be jumped through from below." />
  </properties>
 </tile>
 <tile id="2" type="player">
  <properties>
   <property name="about" value="Where the bird starts. Exactly one." />
  </properties>
 </tile>
 <tile id="3" type="flag">
  <properties>
   <property name="about" value="Touch it to win. At least one." />
  </properties>
 </tile>
 <tile id="4" type="checkpoint">
  <properties>
   <property name="about" value="After a death, play goes on from the last one passed." />
  </properties>
 </tile>
 <tile id="5" type="gem">
  <properties>
   <property name="about" value="Adds to the score." />
  </properties>
 </tile>
 <tile id="6" type="berry">
  <properties>
   <property name="about" value="The hard, optional prize." />
  </properties>
 </tile>
 <tile id="7" type="block">
  <properties>
   <property name="about" value="Gives a gem when bumped from below." />
  </properties>
 </tile>
 <tile id="8" type="feather_block">
  <properties>
   <property name="about" value="Gives a feather when bumped." />
  </properties>
 </tile>
 <tile id="9" type="shell_block">
  <properties>
   <property name="about" value="Gives an eggshell when bumped." />
  </properties>
 </tile>
 <tile id="10" type="brick">
  <properties>
   <property name="about" value="Breaks when bumped from below." />
  </properties>
 </tile>
 <tile id="11" type="spikes">
  <properties>
   <property name="about" value="The lower half of the cell hurts." />
  </properties>
 </tile>
 <tile id="12" type="thorns">
  <properties>
   <property name="about" value="Hanging spikes: the upper half of the cell hurts." />
  </properties>
 </tile>
 <tile id="13" type="ladder">
  <properties>
   <property name="about" value="Climbed with up and down. Its top is a platform." />
  </properties>
 </tile>
 <tile id="14" type="key">
  <properties>
   <property name="about" value="Opens one lock." />
  </properties>
 </tile>
 <tile id="15" type="lock">
  <properties>
   <property name="about" value="Solid until touched with a key. Joined locks are one." />
  </properties>
 </tile>
 <tile id="16" type="spring">
  <properties>
   <property name="about" value="Throws the bird six tiles up." />
  </properties>
 </tile>
 <tile id="17" type="crumble">
  <properties>
   <property name="about" value="Falls half a second after a landing, then regrows." />
  </properties>
 </tile>
 <tile id="18" type="ice">
  <properties>
   <property name="about" value="Slippery on top, with no grip on its sides." />
  </properties>
 </tile>
 <tile id="19" type="belt_left">
  <properties>
   <property name="about" value="A conveyor that carries left." />
  </properties>
 </tile>
 <tile id="20" type="belt_right">
  <properties>
   <property name="about" value="A conveyor that carries right." />
  </properties>
 </tile>
 <tile id="21" type="ferry">
  <properties>
   <property name="about" value="A row of these is the track of a platform that moves sideways." />
   <property name="speed" type="int" value="45" />
   <property name="phase" type="int" value="0" />
  </properties>
 </tile>
 <tile id="22" type="lift">
  <properties>
   <property name="about" value="A column of these is the track of a platform that rises and sinks." />
   <property name="speed" type="int" value="45" />
   <property name="phase" type="int" value="0" />
  </properties>
 </tile>
 <tile id="23" type="sun_block">
  <properties>
   <property name="about" value="Solid for the first of every two beats." />
   <property name="beat" type="int" value="96" />
   <property name="phase" type="int" value="0" />
  </properties>
 </tile>
 <tile id="24" type="moon_block">
  <properties>
   <property name="about" value="Solid for the second of every two beats." />
   <property name="beat" type="int" value="96" />
   <property name="phase" type="int" value="0" />
  </properties>
 </tile>
 <tile id="25" type="feather">
  <properties>
   <property name="about" value="One flap after each landing. With wings, one more swoop." />
  </properties>
 </tile>
 <tile id="26" type="shell">
  <properties>
   <property name="about" value="An eggshell that takes one hit." />
  </properties>
 </tile>
 <tile id="27" type="snail">
  <properties>
   <property name="about" value="Rests, walks and chases. Turns at walls and ledges." />
  </properties>
 </tile>
 <tile id="28" type="moth">
  <properties>
   <property name="about" value="Flies up and down. Comes back after a stomp." />
  </properties>
 </tile>
 <tile id="29" type="hedgehog">
  <properties>
   <property name="about" value="Walks. Cannot be stomped." />
  </properties>
 </tile>
 <tile id="30" type="squirrel">
  <properties>
   <property name="about" value="Throws acorns at the bird." />
  </properties>
 </tile>
 <tile id="31" type="owl">
  <properties>
   <property name="about" value="A boss that swoops. Three stomps win its key." />
  </properties>
 </tile>
 <tile id="32" type="storm">
  <properties>
   <property name="about" value="A wall of wind that chases the bird to the right." />
   <property name="speed" type="int" value="66" />
   <property name="direction" value="right" />
   <property name="channel" value="none" />
  </properties>
 </tile>
 <tile id="33" type="flood">
  <properties>
   <property name="about" value="Water that rises from this row." />
   <property name="speed" type="int" value="18" />
   <property name="direction" value="up" />
   <property name="channel" value="none" />
  </properties>
 </tile>
</tileset>
