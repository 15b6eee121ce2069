"""Backend `svm`: the linear SVM of Sanjay, Anand Kumar and Soman (2016). Running it needs only NumPy and pyphen."""
