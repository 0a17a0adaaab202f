"""Material for teachers: lesson plans, class links, the quiz and card, the class table and the projector view."""
