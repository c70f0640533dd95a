<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- Commands as GPUsmith writes them. Unlike a shell's definition, it sets a flag's name apart from its value. -->
<language name="GPUsmith Command Line" section="Other" version="1" kateversion="5.62" extensions="" hidden="true">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Quiet" String="(?:^|(?&lt;=\s))#.*|\\$"/>
        <RegExpr attribute="Name" context="Value" String="(?:^|(?&lt;=\s))(?:-D)?[A-Za-z_][\w:]*="/>
        <RegExpr attribute="Flag" String="(?&lt;=\s)--?[A-Za-z][\w-]*"/>
        <RegExpr attribute="Program" String="(?:^|(?&lt;=\s))(?:cmake|git|sh|rm|mkdir|printf|if|then|fi)(?=\s|$)"/>
        <RegExpr attribute="Normal" String="(?:'[^']*'|&quot;[^&quot;]*&quot;|[^\s'&quot;])+"/>
      </context>
      <context name="Value" attribute="Value" lineEndContext="#pop" fallthroughContext="#pop">
        <RegExpr attribute="Value" String="(?:'[^']*'|\S)+"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Quiet" defStyleNum="dsComment"/>
      <itemData name="Program" defStyleNum="dsKeyword"/>
      <itemData name="Flag" defStyleNum="dsFunction"/>
      <itemData name="Name" defStyleNum="dsDataType"/>
      <itemData name="Value" defStyleNum="dsOthers"/>
    </itemDatas>
  </highlighting>
</language>
