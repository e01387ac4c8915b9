<table:table table:name="Spells"><table:table-row>
<table:table-cell office:value-type="string"><text:p>Name</text:p></table:table-cell>
<table:table-cell office:value-type="string"><text:p>Arcanum</text:p></table:table-cell>
<table:table-cell office:value-type="string"><text:p>Level</text:p></table:table-cell>
</table:table-row><table:table-row table:number-rows-repeated="1">
<table:table-cell office:value-type="string"><text:p>Ember<text:s text:c="2"/>Rain</text:p></table:table-cell>
<table:table-cell office:value-type="string"><text:p>Forces</text:p></table:table-cell>
<table:table-cell office:value-type="float" office:value="2" table:number-columns-repeated="1"/>
</table:table-row></table:table>
