# Model-written descriptions of the corpus's slots, from reading its validation set.
slots:
  actor: person who stars or acts in the movie
  character: name of a fictional character
  director: person who directed the movie
  genre: kind of movie
  plot: what the story is about
  rating: age certificate of the movie
  ratings_average: how well viewers rated it, as stars or praise
  review: opinion of the critics
  song: name of a song in the movie
  title: name of the movie
  trailer: request for a trailer or clip
  year: year, decade or period of release
