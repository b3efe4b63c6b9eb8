# Model-written descriptions of the corpus's slots, from reading its validation set.
slots:
  amenity: feature or service that the place offers, or its atmosphere
  cuisine: style or nationality of the food
  dish: particular food or drink on the menu
  hours: opening hours, or when the place is open
  location: where the place is, or how near it is
  price: how cheap or expensive it is
  rating: how good it is, as praise or stars
  restaurant_name: name of the restaurant
