"""Backend `svm`: the linear SVM of Sanjay, Anand Kumar and Soman (2016)."""
