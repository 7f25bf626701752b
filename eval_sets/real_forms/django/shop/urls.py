"""The admin, and the address through which the evaluator starts a task."""

import sqlite3

from django.contrib import admin, auth
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.urls import path

starting_state = sqlite3.connect(":memory:", check_same_thread=False)


def reset(request: HttpRequest) -> HttpResponse:
    connection.ensure_connection()
    starting_state.backup(connection.connection)
    auth.logout(request)
    if request.GET["page"] != "/admin/login/":
        auth.login(request, auth.get_user_model().objects.get(username="admin"))
    return HttpResponse()


urlpatterns = [path("admin/", admin.site.urls), path("reset", reset)]
