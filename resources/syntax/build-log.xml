<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- Every rule ends with its line, so that a view can highlight the visible lines alone. -->
<language name="GPUsmith Build Log" section="Other" version="1" kateversion="5.62" extensions="" hidden="true">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Normal" lineEndContext="#stay">
        <!-- GPUsmith's own lines -->
        <RegExpr attribute="Command" String="^\$ .*" column="0"/>
        <RegExpr attribute="Quiet" String="^# .*" column="0"/>
        <RegExpr attribute="Success" String="^(?:Verified\.|Successfully (?:built|installed)).*" column="0"/>
        <!-- ninja and make -->
        <RegExpr attribute="Progress" context="Plain" String="^\[ *\d+(?:/\d+|%)\]" column="0"/>
        <RegExpr attribute="Error" String="^(?:FAILED:|ninja: (?:build stopped|error)|g?make(?:\[\d+\])?: \*\*\*).*" column="0"/>
        <!-- CMake -->
        <RegExpr attribute="Error" String="^(?:CMake Error|-- Configuring incomplete).*" column="0"/>
        <RegExpr attribute="Warning" String="^CMake (?:Deprecation )?Warning.*" column="0"/>
        <RegExpr attribute="Quiet" String="^-- .*" column="0"/>
        <!-- Source that a compiler quotes, and its marks -->
        <RegExpr attribute="Success" String="^\s*\|?[\s~]*\^[\s~^]*$" column="0"/>
        <RegExpr attribute="Quiet" context="Plain" String="^\s*\d* \| " column="0"/>
        <!-- Python and pip -->
        <RegExpr attribute="Error" String="^\s*(?:Traceback \(most recent call last\):|(?:\w+\.)*\w*(?:Error|Exception): .*|× .*)" column="0"/>
        <RegExpr attribute="Location" String="^\s*File &quot;[^&quot;]+&quot;, line \d+" column="0"/>
        <RegExpr attribute="Quiet" String="^\s*(?:Collecting|Downloading|Using cached|Requirement already satisfied:) .*" column="0"/>
        <!-- gcc and clang "file:1:2", nvcc "file(1)" -->
        <RegExpr attribute="Location" String="^\s*[^\s:(][^:(]*\.\w+(?::\d+(?::\d+)?|\(\d+\))(?=[:,])" column="0"/>
        <RegExpr attribute="Error" String="(?:^\s*|(?&lt;=: |; |nvcc |ptxas |nvlink ))(?:fatal |catastrophic |internal compiler )?(?:error|fatal|ERROR)(?: #[\w-]+| [A-Z]+\d+)? *:.*"/>
        <RegExpr attribute="Warning" String="(?:^\s*|(?&lt;=: |; |nvcc |ptxas |nvlink ))(?:warning|WARNING)(?: #[\w-]+| [A-Z]+\d+)? *:.*"/>
        <RegExpr attribute="Progress" context="Plain" String="(?&lt;=: )(?:note|remark):"/>
        <!-- The linker and the loader -->
        <RegExpr attribute="Error" String="(?&lt;=: )(?:undefined reference to|multiple definition of|cannot find -l|error while loading shared).*"/>
      </context>
      <context name="Plain" attribute="Normal" lineEndContext="#pop"/>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Quiet" defStyleNum="dsComment"/>
      <itemData name="Command" defStyleNum="dsKeyword"/>
      <itemData name="Progress" defStyleNum="dsDataType"/>
      <itemData name="Location" defStyleNum="dsFunction"/>
      <itemData name="Success" defStyleNum="dsOthers"/>
      <itemData name="Warning" defStyleNum="dsInformation"/>
      <itemData name="Error" defStyleNum="dsError" bold="1" underline="0"/>
    </itemDatas>
  </highlighting>
</language>
