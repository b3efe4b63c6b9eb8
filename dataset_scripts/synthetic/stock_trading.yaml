type: intent
name: place_trade
slots:
  - {name: stock, entity: stock, description: company or ticker to trade, aliases: [symbol, security]}
  - {name: side, entity: side, description: the trading action to take, aliases: [direction, trade verb]}
  - {name: qty, entity: common/number, description: number of shares, aliases: [units, position size]}
  - {name: order_type, entity: order_type, description: 'how the order executes, such as limit', aliases: [execution style, instruction]}
  - {name: min_price, entity: common/money, description: lowest acceptable share price, aliases: [floor, lower bound]}
  - {name: max_price, entity: common/money, description: highest acceptable share price, aliases: [ceiling, upper bound]}
  - {name: sector, entity: sector, description: area of the economy, aliases: [industry, segment]}
  - {name: quality, entity: quality, description: judgement of the investment, aliases: [trait, screen]}
utterances:
  - "[side] [qty] [stock]"
  - I want to [side] [qty] shares of [stock]
  - place a [order_type] order on [stock]
  - "[quality] [sector] stocks"
  - screen for shares between [min_price] and [max_price]
  - no more than [max_price] and no less than [min_price]
  - is [stock] considered [quality]
  - how did the [sector] sector finish
  - hmm, should I [side] [stock] before earnings
  - "[stock] [order_type] [qty] shares"
  - the order type should be [order_type]
  - anything [quality] in [sector] under [max_price]
  - alert me when [stock] leaves the [min_price] to [max_price] range
  - what is the price of [stock]
  - make the quantity [qty]
  - "[side] my [sector] holdings"
  - does my broker charge commission on [order_type] orders
  - I won't accept below [min_price] for [stock]
  - which stock on my watchlist looks most [quality]
  - "[stock] analyst forecast"
  - rebalance the portfolio toward [quality] names
  - go ahead and [side] [qty] as a [order_type] order
  - cap it at [max_price] with a floor of [min_price]
  - "[order_type]"
  - chart [stock] against the [sector] index
  - scrap that [stock] [order_type] ticket
  - got any [sector] tips trading above [min_price]
  - my uncle reckons [stock] is [quality], pull up the filings
  - "[qty] contracts, [max_price] tops"
  - when does the exchange open
  - show my order history
  - which sector moved the most
---
type: entity
name: stock
values: [AAPL, Tesla, Nvidia, MSFT, Berkshire Hathaway, Rio Tinto, Unilever, VOO, Procter & Gamble, ASML, Novo Nordisk, BRK.B, Toyota, Vanguard Total Bond, KO, Taiwan Semiconductor, Shopify, Deere]
---
type: entity
name: side
values: [buy, sell, short, cover, purchase, dump, offload, pick up, sell short, buy back, acquire, liquidate, accumulate, unload, close out, snap up]
---
type: entity
name: order_type
values: [limit, market, stop loss, trailing stop, stop limit, fill or kill, good till cancelled, bracket, market on close, take profit, one cancels other, day only, conditional, pegged, hidden, post only]
---
type: entity
name: sector
values: [energy, biotech, semiconductor, consumer staples, real estate, mining, defence, banking, healthcare, clean tech, shipping, utilities, luxury goods, cloud software, agriculture, telecom, aerospace]
---
type: entity
name: quality
values: [undervalued, blue chip, high dividend, volatile, low risk, fast growing, oversold, ethical, beaten down, top performing, heavily traded, defensive, speculative, recession proof, debt free, overhyped]
