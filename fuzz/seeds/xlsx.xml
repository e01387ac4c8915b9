<worksheet><dimension ref="A1:C2"/><sheetData>
<row r="1"><c r="A1" t="str"><v>Name</v></c><c r="B1" t="str"><v>Arcanum</v></c><c r="C1" t="str"><v>Level</v></c></row>
<row r="2"><c r="A2" t="inlineStr"><is><t>Ember</t></is></c><c t="str"><v>Forces</v></c><c r="C2" s="0"><v>2</v></c></row>
</sheetData></worksheet>
