type: intent
name: calculate
slots:
- name: dividend
  entity: dividend
  description: number that gets divided
  aliases:
  - numerator
  - top number
- name: divisor
  entity: dividend
  description: number to divide by
  aliases:
  - denominator
  - bottom number
- name: operand
  entity: dividend
  description: number a function is applied to
  aliases:
  - argument
  - input
- name: function
  entity: function
  description: maths operation, such as sine
  aliases:
  - operation
  - fn
- name: format
  entity: format
  description: how to display the answer
  aliases:
  - notation
  - output style
- name: rounding
  entity: rounding
  description: how to round the result
  aliases:
  - precision
  - round mode
utterances:
- '[dividend] divided by [divisor]'
- '[function] [operand]'
- Divide it by [divisor].
- How many times does [divisor] go into [dividend]?
- Round [rounding].
- '[format] format'
- '[dividend] over [divisor], rounded [rounding]'
- What is the [function] of [operand]?
- Clear the memory.
- The numerator is [dividend].
- '[divisor] is the denominator.'
- Apply [function].
- Split [dividend] evenly.
- Repeat the last result.
- '[function] [operand] in [format] form'
- um what do i get if i split [dividend] into [divisor] parts
- can you work out the [function] of [operand] for my homework
- now take that answer and divide by [divisor] for me please
- id like that in [format] notation and rounded [rounding] if possible
- if [divisor] goes into [dividend] is there anything left over at all
- take [operand] and give me its [function] when youre ready
- '[dividend] is the amount that has to be shared out ok'
- how do i find the [function] button on this calculator anyway
- put [divisor] on the bottom and [dividend] on the top please
- my teacher says we have to round [rounding] so redo it
- could you show the [function] of [operand] as a [format] answer
- no sorry i meant [dividend] is what were dividing up here
- whats the remainder when the total gets divided by [divisor] then
- plug in [operand] as the argument and round it [rounding] thanks
- hang on that doesnt look right can you check the sum
---
type: entity
name: dividend
values:
- twelve
- '144'
- ninety
- '3.5'
- a thousand
- seven
- sixty four
- '250'
- two point five
- pi
- eighteen
- '9'
- three hundred and six
- '0.25'
- forty
- minus eight
---
type: entity
name: function
values:
- square root
- sine
- cos
- ln
- log
- factorial
- cube
- reciprocal
- tangent
- absolute value
- square
- cube root
- exp
- arctan
- floor
- natural logarithm
---
type: entity
name: format
values:
- decimal
- fraction
- hex
- binary
- scientific
- percentage
- octal
- roman numeral
- mixed number
- engineering
- base twelve
- exact
- simplest
- surd
- ratio
- standard
---
type: entity
name: rounding
values:
- up
- down
- to two places
- towards zero
- half even
- to the nearest ten
- upwards
- downwards
- to 3 sf
- to one decimal
- normally
- to 4 dp
- to a whole number
- away from zero
- loosely
- to the nearest penny
