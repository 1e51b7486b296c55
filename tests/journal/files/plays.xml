<?xml version="1.0" encoding="utf-8"?>
<plays username="Kotek" userid="1" total="6" page="1">
  <play id="106" date="2026-03-14" quantity="1" length="45" incomplete="0" nowinstats="0" location="Home">
    <item name="Under Falling Skies" objecttype="thing" objectid="306735"><subtypes><subtype value="boardgame"/></subtypes></item>
    <comments>Gra w Nowym Jorku, zagrożenie 2. O włos &amp; &lt;b&gt;!</comments>
    <players><player username="kotek" userid="1" name="Kot" startposition="" color="" score="" new="0" rating="0" win="1"/></players>
  </play>
  <play id="105" date="2026-03-13" quantity="2" length="60" incomplete="0" nowinstats="0" location="">
    <item name="Under Falling Skies" objecttype="thing" objectid="306735"/>
    <comments>On holiday in Paris</comments>
  </play>
  <play id="104" date="2026-03-12" quantity="1" length="0" incomplete="0" nowinstats="0" location="">
    <item name="Under Falling Skies: A 9-Card Print-and-Play Game" objecttype="thing" objectid="273779"/>
  </play>
  <play id="103" date="2026-03-11" quantity="1" length="30" incomplete="0" nowinstats="0" location="">
    <item name="Under Falling Skies" objecttype="thing" objectid="306735"/>
    <comments>Roswell or Washington? Threat 1, then threat 3</comments>
    <players>
      <player username="" userid="0" name="Aliens" win="1"/>
      <player username="Kotek" userid="1" name="Kot" win="0"/>
    </players>
  </play>
  <play id="102" date="2026-03-10" quantity="1" length="10" incomplete="1" nowinstats="0" location="">
    <item name="Under Falling Skies" objecttype="thing" objectid="306735"/>
    <comments>Roswell</comments>
    <players><player username="Kotek" userid="1" name="Kot" win="0"/></players>
  </play>
</plays>
