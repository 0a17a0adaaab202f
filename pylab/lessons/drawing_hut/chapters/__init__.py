"""The five challenges, and the screens for free play."""
