# Each domain's size, and its unseen and seen slots as Table 12 of Zhang and Zhang (2023) lists them.
snips:
  AddToPlaylist:
    utterances: 2042
    unseen: [entity_name, playlist_owner]
    seen: [artist, music_item, playlist]
  BookRestaurant:
    utterances: 2073
    unseen: [cuisine, facility, party_size_description, party_size_number, poi, restaurant_name, restaurant_type,
      served_dish]
    seen: [city, country, sort, spatial_relation, state, timeRange]
  GetWeather:
    utterances: 2100
    unseen: [condition_description, condition_temperature, current_location, geographic_poi]
    seen: [city, country, spatial_relation, state, timeRange]
  PlayMusic:
    utterances: 2100
    unseen: [album, genre, service, track, year]
    seen: [artist, music_item, playlist, sort]
  RateBook:
    utterances: 2056
    unseen: [best_rating, object_part_of_series_type, object_select, rating_unit, rating_value]
    seen: [object_name, object_type]
  SearchCreativeWork:
    utterances: 2054
    unseen: []
    seen: [object_name, object_type]
  SearchScreeningEvent:
    utterances: 2059
    unseen: [location_name, movie_name, movie_type, object_location_type]
    seen: [object_type, spatial_relation, timeRange]
atis:
  Abbreviation:
    utterances: 180
    unseen: [booking_class, days_code, meal_code]
    seen: [aircraft_code, airline_code, airline_name, airport_code, class_type, fare_basis_code, fromloc.city_name,
      meal, mod, restriction_code, toloc.city_name]
  Airfare:
    utterances: 504
    unseen: []
    seen: [aircraft_code, airline_code, airline_name, arrive_date.date_relative, arrive_date.day_name,
      arrive_date.day_number, arrive_date.month_name, arrive_time.time, arrive_time.time_relative, class_type,
      connect, cost_relative, depart_date.date_relative, depart_date.day_name, depart_date.day_number,
      depart_date.month_name, depart_date.today_relative, depart_date.year, depart_time.period_mod,
      depart_time.period_of_day, depart_time.time, depart_time.time_relative, economy, fare_amount, flight_days,
      flight_mod, flight_number, flight_stop, flight_time, fromloc.airport_code, fromloc.airport_name,
      fromloc.city_name, fromloc.state_code, fromloc.state_name, meal, or, return_date.date_relative,
      return_date.day_name, return_date.day_number, return_date.month_name, round_trip, stoploc.city_name,
      toloc.airport_code, toloc.airport_name, toloc.city_name, toloc.state_code, toloc.state_name]
  Airline:
    utterances: 197
    unseen: []
    seen: [aircraft_code, airline_code, airline_name, airport_name, arrive_date.day_number, arrive_date.month_name,
      arrive_time.period_of_day, arrive_time.time, city_name, class_type, connect, cost_relative,
      depart_date.date_relative, depart_date.day_name, depart_date.day_number, depart_date.month_name,
      depart_date.today_relative, depart_time.end_time, depart_time.period_of_day, depart_time.start_time,
      depart_time.time, depart_time.time_relative, flight_days, flight_number, flight_stop, fromloc.airport_code,
      fromloc.airport_name, fromloc.city_name, fromloc.state_code, mod, round_trip, stoploc.city_name,
      toloc.airport_name, toloc.city_name, toloc.state_code, toloc.state_name]
  Flight:
    utterances: 4299
    unseen: [arrive_date.today_relative, arrive_time.end_time, arrive_time.period_mod, arrive_time.start_time,
      compartment, flight, return_date.today_relative, return_time.period_mod, return_time.period_of_day,
      stoploc.airport_code, stoploc.airport_name, stoploc.state_code, toloc.country_name]
    seen: [aircraft_code, airline_code, airline_name, airport_code, airport_name, arrive_date.date_relative,
      arrive_date.day_name, arrive_date.day_number, arrive_date.month_name, arrive_time.period_of_day,
      arrive_time.time, arrive_time.time_relative, city_name, class_type, connect, cost_relative, day_name,
      depart_date.date_relative, depart_date.day_name, depart_date.day_number, depart_date.month_name,
      depart_date.today_relative, depart_date.year, depart_time.end_time, depart_time.period_mod,
      depart_time.period_of_day, depart_time.start_time, depart_time.time, depart_time.time_relative, economy,
      fare_amount, fare_basis_code, flight_days, flight_mod, flight_number, flight_stop, flight_time,
      fromloc.airport_code, fromloc.airport_name, fromloc.city_name, fromloc.state_code, fromloc.state_name, meal,
      meal_description, mod, or, period_of_day, return_date.date_relative, return_date.day_name,
      return_date.day_number, return_date.month_name, round_trip, stoploc.city_name, toloc.airport_code,
      toloc.airport_name, toloc.city_name, toloc.state_code, toloc.state_name]
  GroundService:
    utterances: 291
    unseen: [day_number, month_name, time, time_relative, today_relative]
    seen: [airport_code, airport_name, city_name, day_name, depart_date.date_relative, depart_date.day_name,
      depart_date.day_number, depart_date.month_name, flight_time, fromloc.airport_name, fromloc.city_name, or,
      period_of_day, state_code, state_name, toloc.airport_name, toloc.city_name, transport_type]
  Others:
    utterances: 400
    unseen: []
    seen: [aircraft_code, airline_code, airline_name, airport_code, airport_name, arrive_date.day_name,
      arrive_date.day_number, arrive_date.month_name, arrive_time.time, arrive_time.time_relative, city_name,
      class_type, cost_relative, depart_date.date_relative, depart_date.day_name, depart_date.day_number,
      depart_date.month_name, depart_date.today_relative, depart_time.period_of_day, depart_time.time,
      depart_time.time_relative, economy, fare_amount, fare_basis_code, flight_days, flight_mod, flight_number,
      flight_stop, flight_time, fromloc.airport_code, fromloc.airport_name, fromloc.city_name, fromloc.state_name,
      meal, meal_description, mod, or, restriction_code, round_trip, state_code, state_name, stoploc.city_name,
      toloc.airport_code, toloc.airport_name, toloc.city_name, toloc.state_code, toloc.state_name, transport_type]
