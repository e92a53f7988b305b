
Generation: 0
Best Individual:
Subpopulation 0:
Evaluated: true
Fitness: Standardized=86.0 Adjusted=0.011 Hits=3
Tree 0:
 move

Best Individual of Run:
Subpopulation 0:
Evaluated: true
Fitness: Standardized=78.0 Adjusted=0.012 Hits=11
Tree 0:
 (if-food-ahead move (progn4 left
     left left move))
